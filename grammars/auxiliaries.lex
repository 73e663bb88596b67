# Auxiliary order, after Çağrı Çöltekin's slides, "Learning a Highly Lexicalized Grammar" (2009).
#
#   I should go.        I have been going.      I should have been going.
#   I have gone.        I should have gone.    *I have should been going.
#   I am going.         I should be going.
#
# The slides mark only the auxiliaries (S_s, S_h, S_b) and leave a main verb's S bare. Here a bare
# S matches any S[f], so every S is marked with its verb's form: finite, base, -en or -ing.

start: S_fin

I      := NP : i

go     := S_base\NP : λx. go(x)
gone   := S_en\NP   : λx. go(x)
going  := S_ing\NP  : λx. go(x)

should := (S_fin\NP)/(S_base\NP) : λP λx. should(P(x))
have   := (S_fin\NP)/(S_en\NP)   : λP λx. perfect(P(x))
have   := (S_base\NP)/(S_en\NP)  : λP λx. perfect(P(x))
am     := (S_fin\NP)/(S_ing\NP)  : λP λx. progressive(P(x))
be     := (S_base\NP)/(S_ing\NP) : λP λx. progressive(P(x))
been   := (S_en\NP)/(S_ing\NP)   : λP λx. progressive(P(x))
