- sentence: I should have been going
  meaning: should(perfect(progressive(go(i))))
- sentence: I should have been singing
  meaning: should(perfect(progressive(sing(i))))
- sentence: you should have been going
  meaning: should(perfect(progressive(go(you))))
- sentence: you should have been singing
  meaning: should(perfect(progressive(sing(you))))
- sentence: we should have been going
  meaning: should(perfect(progressive(go(we))))
- sentence: we should have been singing
  meaning: should(perfect(progressive(sing(we))))
- sentence: they should have been going
  meaning: should(perfect(progressive(go(they))))
- sentence: they should have been singing
  meaning: should(perfect(progressive(sing(they))))
