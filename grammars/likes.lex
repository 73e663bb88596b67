# From Çağrı Çöltekin's slides, "Learning a Highly Lexicalized Grammar" (2009).
# The object comes first in a meaning: Mary likes Peter is like(peter, mary).

Peter := NP : peter
Mary  := NP : mary
likes := (S\NP)/NP : λx λy. like(x, y)
