# From Çağrı Çöltekin's slides, "Learning a Highly Lexicalized Grammar" (2009).
# Five entries do the work of a context-free grammar's nine rules: she read a nice book.

she  := NP
read := (S\NP)/NP
a    := NP/N
nice := N/N
book := N
