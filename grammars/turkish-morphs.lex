# Turkish nouns and verbs, morph by morph. `vowel` is the last vowel so far, which selects the next allomorph.

start: S, NP
units: letters

ev    := N[sg,vowel=e] : house
kitap := N[sg,vowel=a] : book
çocuk := N[sg,vowel=u] : child
ler   := N[pl,vowel=e]\N[sg,vowel=e|i|ö|ü] : λx. PL(x)
lar   := N[pl,vowel=a]\N[sg,vowel=a|ı|o|u] : λx. PL(x)
de    := NP[loc]\N[vowel=e|i|ö|ü] : λx. LOC(x)
da    := NP[loc]\N[pl,vowel=a] : λx. LOC(x)
ta    := NP[loc]\N[sg,vowel=a|ı|o|u] : λx. LOC(x)

# The accusative only marks the object, and the nominative has no suffix.
i := NP[acc]\N[vowel=e|i] : λx. x
ı := NP[acc]\N[pl,vowel=a] : λx. x
N ⇒ NP[nom] : λx. NOM(x)

" oku" := V[vowel=u]\NP[acc] : λx λy. read(x, y)
" gör" := V[vowel=ö]\NP[acc] : λx λy. see(x, y)
dum    := S[told,vowel=u]\V[vowel=o|u] : λP. PST(P(1SG))
düm    := S[told,vowel=ü]\V[vowel=ö|ü] : λP. PST(P(1SG))
" mu"  := S[asked]\S[told,vowel=o|u] : λp. Q(p)
" mü"  := S[asked]\S[told,vowel=ö|ü] : λp. Q(p)
