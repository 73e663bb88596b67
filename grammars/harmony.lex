# Turkish sentences, morph by morph. A hyphen marks an affix, and so says where the spaces fall.
# `vowel` is the last vowel so far, which selects the next allomorph.

units: morphs

kedi := NP[vowel=i] : cat
kuş  := NP[vowel=u] : bird
-ler := NP[vowel=e]\NP[vowel=e|i|ö|ü] : λx. plural(x)
-lar := NP[vowel=a]\NP[vowel=a|ı|o|u] : λx. plural(x)

-i  := PP[acc]\NP[vowel=e] : λx. x
-ı  := PP[acc]\NP[vowel=a] : λx. x
-u  := PP[acc]\NP[vowel=u] : λx. x
-yi := PP[acc]\NP[vowel=i] : λx. x

gör := (V[vowel=ö]\NP)\PP[acc] : λx λy. see(y, x)
bul := (V[vowel=u]\NP)\PP[acc] : λx λy. find(y, x)
-dü := S\V[vowel=ö|ü] : λp. past(p)
-du := S\V[vowel=o|u] : λp. past(p)
