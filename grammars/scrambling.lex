# Japanese case markers. A verb has one category, and its marked arguments may change places.

rules: scrambling

Taro   := NP : taro
Hanako := NP : hanako
hon    := NP : book
ga     := PP[ga]\NP : λx. x
o      := PP[o]\NP : λx. x
ni     := PP[ni]\NP : λx. x
yonda  := (S\PP[ga])\PP[o] : λx λy. read(y, x)
ageta  := ((S\PP[ga])\PP[ni])\PP[o] : λx λy λz. give(z, x, y)
