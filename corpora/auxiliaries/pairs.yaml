- sentence: they have flown
  meaning: perfect(fly(they))
- sentence: they should be flying
  meaning: should(progressive(fly(they)))
- sentence: you might go
  meaning: might(go(you))
- sentence: you will have flown
  meaning: will(perfect(fly(you)))
- sentence: I have gone
  meaning: perfect(go(i))
- sentence: they have flown
  meaning: perfect(fly(they))
- sentence: you will sing
  meaning: will(sing(you))
- sentence: you are flying
  meaning: progressive(fly(you))
- sentence: I will be eating
  meaning: will(progressive(eat(i)))
- sentence: they should have flown
  meaning: should(perfect(fly(they)))
- sentence: you have been singing
  meaning: perfect(progressive(sing(you)))
- sentence: they might be flying
  meaning: might(progressive(fly(they)))
- sentence: you will eat
  meaning: will(eat(you))
- sentence: they have eaten
  meaning: perfect(eat(they))
- sentence: you will have gone
  meaning: will(perfect(go(you)))
- sentence: we have been eating
  meaning: perfect(progressive(eat(we)))
- sentence: I should have sung
  meaning: should(perfect(sing(i)))
- sentence: we are eating
  meaning: progressive(eat(we))
- sentence: they will be singing
  meaning: will(progressive(sing(they)))
- sentence: you have gone
  meaning: perfect(go(you))
- sentence: you have eaten
  meaning: perfect(eat(you))
- sentence: I should fly
  meaning: should(fly(i))
- sentence: they have gone
  meaning: perfect(go(they))
- sentence: they should go
  meaning: should(go(they))
- sentence: you should have sung
  meaning: should(perfect(sing(you)))
- sentence: we should sing
  meaning: should(sing(we))
- sentence: I might have gone
  meaning: might(perfect(go(i)))
- sentence: we will have sung
  meaning: will(perfect(sing(we)))
- sentence: they might go
  meaning: might(go(they))
- sentence: I might be flying
  meaning: might(progressive(fly(i)))
- sentence: you are eating
  meaning: progressive(eat(you))
- sentence: they might sing
  meaning: might(sing(they))
- sentence: they are flying
  meaning: progressive(fly(they))
- sentence: I might be going
  meaning: might(progressive(go(i)))
- sentence: I have flown
  meaning: perfect(fly(i))
- sentence: you might have eaten
  meaning: might(perfect(eat(you)))
- sentence: you have eaten
  meaning: perfect(eat(you))
- sentence: you should eat
  meaning: should(eat(you))
- sentence: you have sung
  meaning: perfect(sing(you))
- sentence: they should be eating
  meaning: should(progressive(eat(they)))
- sentence: you should be eating
  meaning: should(progressive(eat(you)))
- sentence: I have been singing
  meaning: perfect(progressive(sing(i)))
- sentence: you will go
  meaning: will(go(you))
- sentence: I have eaten
  meaning: perfect(eat(i))
- sentence: we have flown
  meaning: perfect(fly(we))
- sentence: we should have sung
  meaning: should(perfect(sing(we)))
- sentence: they have been eating
  meaning: perfect(progressive(eat(they)))
- sentence: I will be singing
  meaning: will(progressive(sing(i)))
- sentence: I am singing
  meaning: progressive(sing(i))
- sentence: they are flying
  meaning: progressive(fly(they))
- sentence: you should sing
  meaning: should(sing(you))
- sentence: we have eaten
  meaning: perfect(eat(we))
- sentence: we have been flying
  meaning: perfect(progressive(fly(we)))
- sentence: they have flown
  meaning: perfect(fly(they))
- sentence: they have been going
  meaning: perfect(progressive(go(they)))
- sentence: they are going
  meaning: progressive(go(they))
- sentence: you should be flying
  meaning: should(progressive(fly(you)))
- sentence: you have been going
  meaning: perfect(progressive(go(you)))
- sentence: you are singing
  meaning: progressive(sing(you))
- sentence: we are singing
  meaning: progressive(sing(we))
- sentence: I will have eaten
  meaning: will(perfect(eat(i)))
- sentence: we have been singing
  meaning: perfect(progressive(sing(we)))
- sentence: they are flying
  meaning: progressive(fly(they))
- sentence: I have sung
  meaning: perfect(sing(i))
- sentence: I should have gone
  meaning: should(perfect(go(i)))
- sentence: I am flying
  meaning: progressive(fly(i))
- sentence: you have been singing
  meaning: perfect(progressive(sing(you)))
- sentence: I am eating
  meaning: progressive(eat(i))
- sentence: we are flying
  meaning: progressive(fly(we))
- sentence: you have flown
  meaning: perfect(fly(you))
- sentence: we will have eaten
  meaning: will(perfect(eat(we)))
- sentence: I have sung
  meaning: perfect(sing(i))
- sentence: I should be flying
  meaning: should(progressive(fly(i)))
- sentence: we have eaten
  meaning: perfect(eat(we))
- sentence: we should be flying
  meaning: should(progressive(fly(we)))
- sentence: you have been eating
  meaning: perfect(progressive(eat(you)))
- sentence: I am going
  meaning: progressive(go(i))
- sentence: they are eating
  meaning: progressive(eat(they))
- sentence: you will be flying
  meaning: will(progressive(fly(you)))
- sentence: you should fly
  meaning: should(fly(you))
- sentence: we have been going
  meaning: perfect(progressive(go(we)))
- sentence: I might be eating
  meaning: might(progressive(eat(i)))
- sentence: I might have flown
  meaning: might(perfect(fly(i)))
- sentence: we have been going
  meaning: perfect(progressive(go(we)))
- sentence: they might be singing
  meaning: might(progressive(sing(they)))
- sentence: they will have eaten
  meaning: will(perfect(eat(they)))
- sentence: they have been singing
  meaning: perfect(progressive(sing(they)))
- sentence: they are going
  meaning: progressive(go(they))
- sentence: you might sing
  meaning: might(sing(you))
- sentence: they might fly
  meaning: might(fly(they))
- sentence: we are eating
  meaning: progressive(eat(we))
- sentence: you have gone
  meaning: perfect(go(you))
- sentence: we have been singing
  meaning: perfect(progressive(sing(we)))
- sentence: we will go
  meaning: will(go(we))
- sentence: I should sing
  meaning: should(sing(i))
- sentence: we have been flying
  meaning: perfect(progressive(fly(we)))
- sentence: they will have gone
  meaning: will(perfect(go(they)))
- sentence: they will have sung
  meaning: will(perfect(sing(they)))
- sentence: you will be going
  meaning: will(progressive(go(you)))
- sentence: we have been eating
  meaning: perfect(progressive(eat(we)))
- sentence: you are going
  meaning: progressive(go(you))
- sentence: they have been going
  meaning: perfect(progressive(go(they)))
- sentence: I have been flying
  meaning: perfect(progressive(fly(i)))
- sentence: I should have flown
  meaning: should(perfect(fly(i)))
- sentence: you might be singing
  meaning: might(progressive(sing(you)))
- sentence: we might be eating
  meaning: might(progressive(eat(we)))
- sentence: we should have eaten
  meaning: should(perfect(eat(we)))
- sentence: I have been singing
  meaning: perfect(progressive(sing(i)))
- sentence: they have been flying
  meaning: perfect(progressive(fly(they)))
- sentence: you should have gone
  meaning: should(perfect(go(you)))
- sentence: you have been flying
  meaning: perfect(progressive(fly(you)))
- sentence: I should have eaten
  meaning: should(perfect(eat(i)))
- sentence: we might sing
  meaning: might(sing(we))
- sentence: they are singing
  meaning: progressive(sing(they))
- sentence: you will have eaten
  meaning: will(perfect(eat(you)))
- sentence: I might go
  meaning: might(go(i))
- sentence: you are going
  meaning: progressive(go(you))
- sentence: I have flown
  meaning: perfect(fly(i))
- sentence: we should go
  meaning: should(go(we))
- sentence: I have been going
  meaning: perfect(progressive(go(i)))
- sentence: you might be going
  meaning: might(progressive(go(you)))
- sentence: you should be singing
  meaning: should(progressive(sing(you)))
- sentence: they have sung
  meaning: perfect(sing(they))
- sentence: they will be eating
  meaning: will(progressive(eat(they)))
- sentence: you have eaten
  meaning: perfect(eat(you))
- sentence: I have been eating
  meaning: perfect(progressive(eat(i)))
- sentence: they will be flying
  meaning: will(progressive(fly(they)))
- sentence: they have sung
  meaning: perfect(sing(they))
- sentence: we might have sung
  meaning: might(perfect(sing(we)))
- sentence: I might have sung
  meaning: might(perfect(sing(i)))
- sentence: I have been going
  meaning: perfect(progressive(go(i)))
- sentence: we have been singing
  meaning: perfect(progressive(sing(we)))
- sentence: we have flown
  meaning: perfect(fly(we))
- sentence: you are eating
  meaning: progressive(eat(you))
- sentence: we are flying
  meaning: progressive(fly(we))
- sentence: we will eat
  meaning: will(eat(we))
- sentence: I might eat
  meaning: might(eat(i))
- sentence: they might have flown
  meaning: might(perfect(fly(they)))
- sentence: we will have flown
  meaning: will(perfect(fly(we)))
- sentence: I have gone
  meaning: perfect(go(i))
- sentence: I have eaten
  meaning: perfect(eat(i))
- sentence: you should have flown
  meaning: should(perfect(fly(you)))
- sentence: I should be going
  meaning: should(progressive(go(i)))
- sentence: we are going
  meaning: progressive(go(we))
- sentence: they will sing
  meaning: will(sing(they))
- sentence: I am eating
  meaning: progressive(eat(i))
- sentence: I will go
  meaning: will(go(i))
- sentence: you are singing
  meaning: progressive(sing(you))
- sentence: we might have gone
  meaning: might(perfect(go(we)))
- sentence: I am singing
  meaning: progressive(sing(i))
- sentence: you have been eating
  meaning: perfect(progressive(eat(you)))
- sentence: they will go
  meaning: will(go(they))
- sentence: they might eat
  meaning: might(eat(they))
- sentence: I will fly
  meaning: will(fly(i))
- sentence: I am going
  meaning: progressive(go(i))
- sentence: they have been eating
  meaning: perfect(progressive(eat(they)))
- sentence: we might be singing
  meaning: might(progressive(sing(we)))
- sentence: we might be flying
  meaning: might(progressive(fly(we)))
- sentence: they might have eaten
  meaning: might(perfect(eat(they)))
- sentence: you will have sung
  meaning: will(perfect(sing(you)))
- sentence: I should be eating
  meaning: should(progressive(eat(i)))
- sentence: we should be singing
  meaning: should(progressive(sing(we)))
- sentence: they have eaten
  meaning: perfect(eat(they))
- sentence: I have eaten
  meaning: perfect(eat(i))
- sentence: you are eating
  meaning: progressive(eat(you))
- sentence: we have been eating
  meaning: perfect(progressive(eat(we)))
- sentence: they should eat
  meaning: should(eat(they))
- sentence: you are singing
  meaning: progressive(sing(you))
- sentence: we might have eaten
  meaning: might(perfect(eat(we)))
- sentence: we are going
  meaning: progressive(go(we))
- sentence: you will be eating
  meaning: will(progressive(eat(you)))
- sentence: they should be going
  meaning: should(progressive(go(they)))
- sentence: I am flying
  meaning: progressive(fly(i))
- sentence: I have flown
  meaning: perfect(fly(i))
- sentence: they have been singing
  meaning: perfect(progressive(sing(they)))
- sentence: I will have flown
  meaning: will(perfect(fly(i)))
- sentence: you have been flying
  meaning: perfect(progressive(fly(you)))
- sentence: you should have eaten
  meaning: should(perfect(eat(you)))
- sentence: we might eat
  meaning: might(eat(we))
- sentence: we might fly
  meaning: might(fly(we))
- sentence: we will be eating
  meaning: will(progressive(eat(we)))
- sentence: they are going
  meaning: progressive(go(they))
- sentence: I should go
  meaning: should(go(i))
- sentence: I have been singing
  meaning: perfect(progressive(sing(i)))
- sentence: I will eat
  meaning: will(eat(i))
- sentence: we should be eating
  meaning: should(progressive(eat(we)))
- sentence: I am eating
  meaning: progressive(eat(i))
- sentence: I will be going
  meaning: will(progressive(go(i)))
- sentence: you might have sung
  meaning: might(perfect(sing(you)))
- sentence: I might fly
  meaning: might(fly(i))
- sentence: we have eaten
  meaning: perfect(eat(we))
- sentence: they are singing
  meaning: progressive(sing(they))
- sentence: I have been going
  meaning: perfect(progressive(go(i)))
- sentence: we will sing
  meaning: will(sing(we))
- sentence: they will be going
  meaning: will(progressive(go(they)))
- sentence: I should be singing
  meaning: should(progressive(sing(i)))
- sentence: they have gone
  meaning: perfect(go(they))
- sentence: they might be going
  meaning: might(progressive(go(they)))
- sentence: we have gone
  meaning: perfect(go(we))
- sentence: they are eating
  meaning: progressive(eat(they))
- sentence: you have been eating
  meaning: perfect(progressive(eat(you)))
- sentence: we have been going
  meaning: perfect(progressive(go(we)))
- sentence: they have been going
  meaning: perfect(progressive(go(they)))
- sentence: you have been singing
  meaning: perfect(progressive(sing(you)))
- sentence: you are going
  meaning: progressive(go(you))
- sentence: we have gone
  meaning: perfect(go(we))
- sentence: we will fly
  meaning: will(fly(we))
- sentence: we should have gone
  meaning: should(perfect(go(we)))
- sentence: we have flown
  meaning: perfect(fly(we))
- sentence: I will have sung
  meaning: will(perfect(sing(i)))
- sentence: you might fly
  meaning: might(fly(you))
- sentence: we should have flown
  meaning: should(perfect(fly(we)))
- sentence: they have eaten
  meaning: perfect(eat(they))
- sentence: you might be flying
  meaning: might(progressive(fly(you)))
- sentence: they are singing
  meaning: progressive(sing(they))
- sentence: they have been eating
  meaning: perfect(progressive(eat(they)))
- sentence: you have been going
  meaning: perfect(progressive(go(you)))
- sentence: you will fly
  meaning: will(fly(you))
- sentence: you have been going
  meaning: perfect(progressive(go(you)))
- sentence: I should eat
  meaning: should(eat(i))
- sentence: you will be singing
  meaning: will(progressive(sing(you)))
- sentence: you are flying
  meaning: progressive(fly(you))
- sentence: you should go
  meaning: should(go(you))
- sentence: they will fly
  meaning: will(fly(they))
- sentence: they have been singing
  meaning: perfect(progressive(sing(they)))
- sentence: you have sung
  meaning: perfect(sing(you))
- sentence: you might have flown
  meaning: might(perfect(fly(you)))
- sentence: they might have gone
  meaning: might(perfect(go(they)))
- sentence: I have sung
  meaning: perfect(sing(i))
- sentence: we are flying
  meaning: progressive(fly(we))
- sentence: I am flying
  meaning: progressive(fly(i))
- sentence: I have been flying
  meaning: perfect(progressive(fly(i)))
- sentence: we are going
  meaning: progressive(go(we))
- sentence: they have been flying
  meaning: perfect(progressive(fly(they)))
- sentence: I will have gone
  meaning: will(perfect(go(i)))
- sentence: they might have sung
  meaning: might(perfect(sing(they)))
- sentence: we have sung
  meaning: perfect(sing(we))
- sentence: you should be going
  meaning: should(progressive(go(you)))
- sentence: we have sung
  meaning: perfect(sing(we))
- sentence: I have been flying
  meaning: perfect(progressive(fly(i)))
- sentence: you might have gone
  meaning: might(perfect(go(you)))
- sentence: they should have sung
  meaning: should(perfect(sing(they)))
- sentence: they will eat
  meaning: will(eat(they))
- sentence: you have flown
  meaning: perfect(fly(you))
- sentence: we might go
  meaning: might(go(we))
- sentence: I have gone
  meaning: perfect(go(i))
- sentence: we will have gone
  meaning: will(perfect(go(we)))
- sentence: we should eat
  meaning: should(eat(we))
- sentence: we have been flying
  meaning: perfect(progressive(fly(we)))
- sentence: we might have flown
  meaning: might(perfect(fly(we)))
- sentence: they should be singing
  meaning: should(progressive(sing(they)))
- sentence: you might eat
  meaning: might(eat(you))
- sentence: they will have flown
  meaning: will(perfect(fly(they)))
- sentence: we are singing
  meaning: progressive(sing(we))
- sentence: I have been eating
  meaning: perfect(progressive(eat(i)))
- sentence: I am going
  meaning: progressive(go(i))
- sentence: I might have eaten
  meaning: might(perfect(eat(i)))
- sentence: you are flying
  meaning: progressive(fly(you))
- sentence: they should have gone
  meaning: should(perfect(go(they)))
- sentence: they should fly
  meaning: should(fly(they))
- sentence: you might be eating
  meaning: might(progressive(eat(you)))
- sentence: we will be going
  meaning: will(progressive(go(we)))
- sentence: they have gone
  meaning: perfect(go(they))
- sentence: we are singing
  meaning: progressive(sing(we))
- sentence: I will sing
  meaning: will(sing(i))
- sentence: they are eating
  meaning: progressive(eat(they))
- sentence: we are eating
  meaning: progressive(eat(we))
- sentence: I am singing
  meaning: progressive(sing(i))
- sentence: I might be singing
  meaning: might(progressive(sing(i)))
- sentence: we might be going
  meaning: might(progressive(go(we)))
- sentence: you have gone
  meaning: perfect(go(you))
- sentence: you have been flying
  meaning: perfect(progressive(fly(you)))
- sentence: I might sing
  meaning: might(sing(i))
- sentence: they have been flying
  meaning: perfect(progressive(fly(they)))
- sentence: we have gone
  meaning: perfect(go(we))
- sentence: I will be flying
  meaning: will(progressive(fly(i)))
- sentence: they have sung
  meaning: perfect(sing(they))
- sentence: you have sung
  meaning: perfect(sing(you))
- sentence: we have sung
  meaning: perfect(sing(we))
- sentence: they should have eaten
  meaning: should(perfect(eat(they)))
- sentence: we should be going
  meaning: should(progressive(go(we)))
- sentence: we should fly
  meaning: should(fly(we))
- sentence: they might be eating
  meaning: might(progressive(eat(they)))
- sentence: they should sing
  meaning: should(sing(they))
- sentence: you have flown
  meaning: perfect(fly(you))
- sentence: I have been eating
  meaning: perfect(progressive(eat(i)))
- sentence: we will be flying
  meaning: will(progressive(fly(we)))
- sentence: we will be singing
  meaning: will(progressive(sing(we)))
