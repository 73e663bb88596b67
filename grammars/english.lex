# A fragment of English, after Steedman's analyses: agreement, relative clauses, coordination and
# a parasitic gap. english.suite says what it must accept and reject.
#
# A slash marked ^ takes no part in crossed rules, and one marked * takes part only in application.

start: S[dcl]
rules: composition, type-raising, substitution, coordination

I        := NP[case=nom,agr=other] : me
me       := NP[case=acc,agr=other] : me
she      := NP[case=nom,agr=sg] : her
her      := NP[case=acc,agr=sg] : her
Mary     := NP[agr=sg] : mary
John     := NP[agr=sg] : john

the      := NP[agr=X]/*N[agr=X] : λP. the(λx. P(x))
a        := NP[agr=sg]/*N[agr=sg] : λP. a(λx. P(x))
dog      := N[agr=sg] : λx. dog(x)
article  := N[agr=sg] : λx. article(x)
dogs     := N[agr=other] : λx. dogs(x)
articles := N[agr=other] : λx. articles(x)

sleeps   := S[dcl]\NP[case=nom,agr=sg] : λx. sleep(x)
sleep    := S[dcl]\NP[case=nom,agr=other] : λx. sleep(x)
likes    := (S[dcl]\NP[case=nom,agr=sg])/NP[case=acc] : λx λy. like(x, y)
like     := (S[dcl]\NP[case=nom,agr=other])/NP[case=acc] : λx λy. like(x, y)
thinks   := (S[dcl]\NP[case=nom,agr=sg])/^S[dcl] : λp λx. think(p, x)
will     := (S[dcl]\NP[case=nom])/^VP[base] : λP λx. will(P(x))
file     := VP[base]/NP[case=acc] : λx λy. file(x, y)
read     := VP[base]/NP[case=acc] : λx λy. read(x, y)
reading  := VP[ing]/NP[case=acc] : λx λy. read(x, y)
without  := (VP[base]\VP[base])/^VP[ing] : λP λQ λx. Q(x) & not(P(x))

that     := (N[agr=X]\*N[agr=X])/*(S[dcl]\NP[case=nom,agr=X]) : λP λQ λx. Q(x) & P(x)
that     := (N[agr=X]\*N[agr=X])/*(S[dcl]/NP[case=acc]) : λP λQ λx. Q(x) & P(x)
and      := conj : λp λq. p & q
