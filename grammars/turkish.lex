# A fragment of Turkish: case, free order before the verb, dropped subjects and relative clauses.
# turkish.suite says what it must accept and reject.

rules: composition, crossed-composition, type-raising

Ayşe    := NP[nom] : ayse
Ali     := NP[nom] : ali
adam    := NP[nom] : man
kitap   := NP[nom] : book
Ali'yi  := NP[acc] : ali
adamı   := NP[acc] : man
kitabı  := NP[acc] : book
Ali'ye  := NP[dat] : ali
adama   := NP[dat] : man
Ali'nin := NP[gen] : ali

uyudu   := S\NP[nom] : λx. sleep(x)
uyudum  := S : sleep(me)
okudu   := (S\NP[nom])\NP[acc] : λx λy. read(x, y)
okudum  := S\NP[acc] : λx. read(x, me)
gördü   := (S\NP[nom])\NP[acc] : λx λy. see(x, y)
verdi   := ((S\NP[nom])\NP[dat])\NP[acc] : λx λy λz. give(x, y, z)

# The participles: -An makes a relative clause on the subject, and -DIK on the object.
uyuyan  := NP[X]/*NP[X] : λx. the(λy. equal(x, y) & sleep(y))
okuyan  := (NP[X]/*NP[X])\*NP[acc] : λz λx. the(λy. equal(x, y) & read(z, y))
okuduğu := (NP[X]/*NP[X])\*NP[gen] : λz λx. the(λy. equal(x, y) & read(y, z))

ve      := (S\*S)/*S : λq λp. p & q
