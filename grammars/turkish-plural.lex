# From Çağrı Çöltekin's slides, "Learning a Highly Lexicalized Grammar" (2009).
# With syllables as units, a-dam-lar ("men") is plural(man).
#
# The slides leave the stem a bare N. Here a bare N matches N_plu, which would let lar repeat.

start: N
units: syllables

adam := N_sg : man
lar  := N_plu\N_sg : λx. plural(x)
