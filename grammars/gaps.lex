# Questions and relative clauses by extraction, and two type changes. Each verb has one category.

start: S, Q
rules: extraction

N ⇒ NP       : λP. some(λx. P(x)) @ -1  # a noun with no determiner
S/↑NP ⇒ S/NP : λP. P @ -2               # a missing object may follow the clause

Ann    := NP : ann
Ben    := NP : ben
the    := NP/N : λP. the(λx. P(x))
pilots := N : λx. pilot(x)
slept  := S\NP : λx. sleep(x)
helped := (S\NP)/NP : λx λy. help(y, x)
liked  := (S\NP)/NP : λx λy. like(y, x)
said   := (S\NP)/S : λp λx. say(x, p)

who    := Q/(S|↑NP) : λP. who(λx. P(x))
that   := (N\N)/(S|↑NP) : λP λQ λx. Q(x) & P(x)
and    := (S\S)/S : λq λp. p & q
