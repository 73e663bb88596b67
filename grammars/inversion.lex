# Auxiliary inversion, for the examples in Çağrı Çöltekin's slides,
# "Learning a Highly Lexicalized Grammar" (2009).
#
#   Peter is awake.     Peter who is sleepy is awake.
#   Is Peter awake?     Is Peter who is sleepy awake?
#                      *Is Peter who sleepy is awake?
#
# Nothing moves. The `is` of a question takes a whole NP, and `who` needs a verb after it.

start: S_dcl, S_q

Peter  := NP : peter
awake  := ADJ : λx. awake(x)
sleepy := ADJ : λx. sleepy(x)
is     := (S_dcl\NP)/ADJ : λP λx. P(x)
is     := (S_q/ADJ)/NP : λx λP. q(P(x))
who    := (NP\NP)/(S_dcl\NP) : λP λx. the(λy. equal(x, y) & P(y))
