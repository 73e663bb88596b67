- sentence: is the dog awake
  meaning: q(awake(the(λx. dog(x))))
- sentence: is the child sleepy
  meaning: q(sleepy(the(λx. child(x))))
- sentence: John who is happy is awake
  meaning: awake(such(john, λx. happy(x)))
- sentence: a child who is hungry is happy
  meaning: happy(a(λx. child(x) & hungry(x)))
- sentence: is the child singing
  meaning: q(singing(the(λx. child(x))))
- sentence: Peter who is eating is happy
  meaning: happy(such(peter, λx. eating(x)))
- sentence: the man who is happy is eating
  meaning: eating(the(λx. man(x) & happy(x)))
- sentence: Mary is hungry
  meaning: hungry(mary)
- sentence: the dog who is happy is hungry
  meaning: hungry(the(λx. dog(x) & happy(x)))
- sentence: Anna who is sleepy is happy
  meaning: happy(such(anna, λx. sleepy(x)))
- sentence: a man is happy
  meaning: happy(a(λx. man(x)))
- sentence: is the child hungry
  meaning: q(hungry(the(λx. child(x))))
- sentence: Anna who is singing is eating
  meaning: eating(such(anna, λx. singing(x)))
- sentence: John who is singing is happy
  meaning: happy(such(john, λx. singing(x)))
- sentence: a dog is singing
  meaning: singing(a(λx. dog(x)))
- sentence: the dog who is hungry is eating
  meaning: eating(the(λx. dog(x) & hungry(x)))
- sentence: a woman who is eating is singing
  meaning: singing(a(λx. woman(x) & eating(x)))
- sentence: Peter who is sleepy is happy
  meaning: happy(such(peter, λx. sleepy(x)))
- sentence: the dog is hungry
  meaning: hungry(the(λx. dog(x)))
- sentence: Peter who is sleepy is hungry
  meaning: hungry(such(peter, λx. sleepy(x)))
- sentence: John who is sleepy is happy
  meaning: happy(such(john, λx. sleepy(x)))
- sentence: is a woman awake
  meaning: q(awake(a(λx. woman(x))))
- sentence: a man who is awake is singing
  meaning: singing(a(λx. man(x) & awake(x)))
- sentence: Mary who is sleepy is awake
  meaning: awake(such(mary, λx. sleepy(x)))
- sentence: is the woman happy
  meaning: q(happy(the(λx. woman(x))))
- sentence: the woman who is happy is eating
  meaning: eating(the(λx. woman(x) & happy(x)))
- sentence: a dog who is eating is awake
  meaning: awake(a(λx. dog(x) & eating(x)))
- sentence: the child who is eating is happy
  meaning: happy(the(λx. child(x) & eating(x)))
- sentence: John who is sleepy is singing
  meaning: singing(such(john, λx. sleepy(x)))
- sentence: Anna who is awake is hungry
  meaning: hungry(such(anna, λx. awake(x)))
- sentence: the man who is sleepy is eating
  meaning: eating(the(λx. man(x) & sleepy(x)))
- sentence: the man is eating
  meaning: eating(the(λx. man(x)))
- sentence: is a child eating
  meaning: q(eating(a(λx. child(x))))
- sentence: Mary who is singing is hungry
  meaning: hungry(such(mary, λx. singing(x)))
- sentence: the dog who is singing is eating
  meaning: eating(the(λx. dog(x) & singing(x)))
- sentence: the child who is singing is eating
  meaning: eating(the(λx. child(x) & singing(x)))
- sentence: a child who is hungry is singing
  meaning: singing(a(λx. child(x) & hungry(x)))
- sentence: Mary who is awake is hungry
  meaning: hungry(such(mary, λx. awake(x)))
- sentence: a child who is sleepy is hungry
  meaning: hungry(a(λx. child(x) & sleepy(x)))
- sentence: is Mary happy
  meaning: q(happy(mary))
- sentence: a dog who is happy is eating
  meaning: eating(a(λx. dog(x) & happy(x)))
- sentence: Anna is hungry
  meaning: hungry(anna)
- sentence: the man who is singing is hungry
  meaning: hungry(the(λx. man(x) & singing(x)))
- sentence: a dog who is singing is awake
  meaning: awake(a(λx. dog(x) & singing(x)))
- sentence: a woman who is singing is sleepy
  meaning: sleepy(a(λx. woman(x) & singing(x)))
- sentence: is John awake
  meaning: q(awake(john))
- sentence: a child is eating
  meaning: eating(a(λx. child(x)))
- sentence: a man is awake
  meaning: awake(a(λx. man(x)))
- sentence: the woman who is hungry is happy
  meaning: happy(the(λx. woman(x) & hungry(x)))
- sentence: the woman who is happy is awake
  meaning: awake(the(λx. woman(x) & happy(x)))
- sentence: Anna who is hungry is eating
  meaning: eating(such(anna, λx. hungry(x)))
- sentence: Peter who is singing is happy
  meaning: happy(such(peter, λx. singing(x)))
- sentence: the child who is awake is sleepy
  meaning: sleepy(the(λx. child(x) & awake(x)))
- sentence: Anna is awake
  meaning: awake(anna)
- sentence: is John sleepy
  meaning: q(sleepy(john))
- sentence: the man who is awake is sleepy
  meaning: sleepy(the(λx. man(x) & awake(x)))
- sentence: Anna who is hungry is happy
  meaning: happy(such(anna, λx. hungry(x)))
- sentence: a child who is eating is singing
  meaning: singing(a(λx. child(x) & eating(x)))
- sentence: Mary who is hungry is happy
  meaning: happy(such(mary, λx. hungry(x)))
- sentence: a woman who is sleepy is hungry
  meaning: hungry(a(λx. woman(x) & sleepy(x)))
- sentence: a dog who is sleepy is eating
  meaning: eating(a(λx. dog(x) & sleepy(x)))
- sentence: John who is hungry is awake
  meaning: awake(such(john, λx. hungry(x)))
- sentence: Mary who is eating is happy
  meaning: happy(such(mary, λx. eating(x)))
- sentence: the woman who is happy is hungry
  meaning: hungry(the(λx. woman(x) & happy(x)))
- sentence: is Peter awake
  meaning: q(awake(peter))
- sentence: a child is hungry
  meaning: hungry(a(λx. child(x)))
- sentence: the dog who is singing is hungry
  meaning: hungry(the(λx. dog(x) & singing(x)))
- sentence: Peter is eating
  meaning: eating(peter)
- sentence: the dog who is happy is eating
  meaning: eating(the(λx. dog(x) & happy(x)))
- sentence: John who is singing is sleepy
  meaning: sleepy(such(john, λx. singing(x)))
- sentence: the child is happy
  meaning: happy(the(λx. child(x)))
- sentence: John who is singing is eating
  meaning: eating(such(john, λx. singing(x)))
- sentence: the man is awake
  meaning: awake(the(λx. man(x)))
- sentence: a child who is awake is singing
  meaning: singing(a(λx. child(x) & awake(x)))
- sentence: the woman who is eating is sleepy
  meaning: sleepy(the(λx. woman(x) & eating(x)))
- sentence: the child who is singing is hungry
  meaning: hungry(the(λx. child(x) & singing(x)))
- sentence: the child who is eating is awake
  meaning: awake(the(λx. child(x) & eating(x)))
- sentence: the woman who is hungry is singing
  meaning: singing(the(λx. woman(x) & hungry(x)))
- sentence: John who is happy is sleepy
  meaning: sleepy(such(john, λx. happy(x)))
- sentence: the man who is singing is awake
  meaning: awake(the(λx. man(x) & singing(x)))
- sentence: a woman who is eating is sleepy
  meaning: sleepy(a(λx. woman(x) & eating(x)))
- sentence: Anna is happy
  meaning: happy(anna)
- sentence: a woman who is happy is singing
  meaning: singing(a(λx. woman(x) & happy(x)))
- sentence: is Peter hungry
  meaning: q(hungry(peter))
- sentence: is a man hungry
  meaning: q(hungry(a(λx. man(x))))
- sentence: is the child eating
  meaning: q(eating(the(λx. child(x))))
- sentence: a dog who is hungry is sleepy
  meaning: sleepy(a(λx. dog(x) & hungry(x)))
- sentence: the woman who is singing is happy
  meaning: happy(the(λx. woman(x) & singing(x)))
- sentence: is a child hungry
  meaning: q(hungry(a(λx. child(x))))
- sentence: the man who is eating is hungry
  meaning: hungry(the(λx. man(x) & eating(x)))
- sentence: a woman who is singing is happy
  meaning: happy(a(λx. woman(x) & singing(x)))
- sentence: a man who is eating is singing
  meaning: singing(a(λx. man(x) & eating(x)))
- sentence: the woman who is awake is singing
  meaning: singing(the(λx. woman(x) & awake(x)))
- sentence: the child who is awake is hungry
  meaning: hungry(the(λx. child(x) & awake(x)))
- sentence: the dog who is awake is singing
  meaning: singing(the(λx. dog(x) & awake(x)))
- sentence: the woman who is hungry is sleepy
  meaning: sleepy(the(λx. woman(x) & hungry(x)))
- sentence: the man who is sleepy is happy
  meaning: happy(the(λx. man(x) & sleepy(x)))
- sentence: Anna who is eating is hungry
  meaning: hungry(such(anna, λx. eating(x)))
- sentence: John who is awake is hungry
  meaning: hungry(such(john, λx. awake(x)))
- sentence: is Peter happy
  meaning: q(happy(peter))
- sentence: a child is sleepy
  meaning: sleepy(a(λx. child(x)))
- sentence: the dog who is hungry is happy
  meaning: happy(the(λx. dog(x) & hungry(x)))
- sentence: John who is eating is singing
  meaning: singing(such(john, λx. eating(x)))
- sentence: the man who is awake is hungry
  meaning: hungry(the(λx. man(x) & awake(x)))
- sentence: the woman who is happy is singing
  meaning: singing(the(λx. woman(x) & happy(x)))
- sentence: Peter is hungry
  meaning: hungry(peter)
- sentence: John who is hungry is sleepy
  meaning: sleepy(such(john, λx. hungry(x)))
- sentence: the man is singing
  meaning: singing(the(λx. man(x)))
- sentence: a woman who is hungry is singing
  meaning: singing(a(λx. woman(x) & hungry(x)))
- sentence: John who is hungry is singing
  meaning: singing(such(john, λx. hungry(x)))
- sentence: a man who is singing is happy
  meaning: happy(a(λx. man(x) & singing(x)))
- sentence: the child is sleepy
  meaning: sleepy(the(λx. child(x)))
- sentence: John who is eating is awake
  meaning: awake(such(john, λx. eating(x)))
- sentence: the child is singing
  meaning: singing(the(λx. child(x)))
- sentence: is the woman singing
  meaning: q(singing(the(λx. woman(x))))
- sentence: the child who is eating is singing
  meaning: singing(the(λx. child(x) & eating(x)))
- sentence: John who is sleepy is eating
  meaning: eating(such(john, λx. sleepy(x)))
- sentence: John who is singing is hungry
  meaning: hungry(such(john, λx. singing(x)))
- sentence: the child who is awake is happy
  meaning: happy(the(λx. child(x) & awake(x)))
- sentence: a man who is hungry is happy
  meaning: happy(a(λx. man(x) & hungry(x)))
- sentence: Anna who is eating is singing
  meaning: singing(such(anna, λx. eating(x)))
- sentence: the man who is sleepy is singing
  meaning: singing(the(λx. man(x) & sleepy(x)))
- sentence: a child who is eating is sleepy
  meaning: sleepy(a(λx. child(x) & eating(x)))
- sentence: the dog who is eating is hungry
  meaning: hungry(the(λx. dog(x) & eating(x)))
- sentence: the woman who is singing is sleepy
  meaning: sleepy(the(λx. woman(x) & singing(x)))
- sentence: is Mary awake
  meaning: q(awake(mary))
- sentence: the man who is awake is singing
  meaning: singing(the(λx. man(x) & awake(x)))
- sentence: Mary who is singing is happy
  meaning: happy(such(mary, λx. singing(x)))
- sentence: Peter who is sleepy is singing
  meaning: singing(such(peter, λx. sleepy(x)))
- sentence: a woman who is hungry is awake
  meaning: awake(a(λx. woman(x) & hungry(x)))
- sentence: Peter who is sleepy is awake
  meaning: awake(such(peter, λx. sleepy(x)))
- sentence: a woman is singing
  meaning: singing(a(λx. woman(x)))
- sentence: a man who is awake is sleepy
  meaning: sleepy(a(λx. man(x) & awake(x)))
- sentence: Mary who is happy is sleepy
  meaning: sleepy(such(mary, λx. happy(x)))
- sentence: the child who is hungry is singing
  meaning: singing(the(λx. child(x) & hungry(x)))
- sentence: a child who is happy is awake
  meaning: awake(a(λx. child(x) & happy(x)))
- sentence: a dog is happy
  meaning: happy(a(λx. dog(x)))
- sentence: Anna who is happy is eating
  meaning: eating(such(anna, λx. happy(x)))
- sentence: the woman is sleepy
  meaning: sleepy(the(λx. woman(x)))
- sentence: a dog who is happy is hungry
  meaning: hungry(a(λx. dog(x) & happy(x)))
- sentence: Anna who is awake is sleepy
  meaning: sleepy(such(anna, λx. awake(x)))
- sentence: is the man sleepy
  meaning: q(sleepy(the(λx. man(x))))
- sentence: the man who is singing is eating
  meaning: eating(the(λx. man(x) & singing(x)))
- sentence: Mary who is hungry is sleepy
  meaning: sleepy(such(mary, λx. hungry(x)))
- sentence: is a man awake
  meaning: q(awake(a(λx. man(x))))
- sentence: Peter who is hungry is sleepy
  meaning: sleepy(such(peter, λx. hungry(x)))
- sentence: Peter who is happy is awake
  meaning: awake(such(peter, λx. happy(x)))
- sentence: a man who is happy is sleepy
  meaning: sleepy(a(λx. man(x) & happy(x)))
- sentence: Peter who is hungry is singing
  meaning: singing(such(peter, λx. hungry(x)))
- sentence: the child who is sleepy is hungry
  meaning: hungry(the(λx. child(x) & sleepy(x)))
- sentence: Anna who is happy is awake
  meaning: awake(such(anna, λx. happy(x)))
- sentence: the woman who is sleepy is eating
  meaning: eating(the(λx. woman(x) & sleepy(x)))
- sentence: the woman who is sleepy is awake
  meaning: awake(the(λx. woman(x) & sleepy(x)))
- sentence: Mary who is awake is happy
  meaning: happy(such(mary, λx. awake(x)))
- sentence: the child who is happy is eating
  meaning: eating(the(λx. child(x) & happy(x)))
- sentence: Anna who is sleepy is eating
  meaning: eating(such(anna, λx. sleepy(x)))
- sentence: Mary is eating
  meaning: eating(mary)
- sentence: Peter who is eating is awake
  meaning: awake(such(peter, λx. eating(x)))
- sentence: the child who is happy is hungry
  meaning: hungry(the(λx. child(x) & happy(x)))
- sentence: Anna who is sleepy is hungry
  meaning: hungry(such(anna, λx. sleepy(x)))
- sentence: Anna who is awake is singing
  meaning: singing(such(anna, λx. awake(x)))
- sentence: the man who is happy is singing
  meaning: singing(the(λx. man(x) & happy(x)))
- sentence: a woman who is singing is hungry
  meaning: hungry(a(λx. woman(x) & singing(x)))
- sentence: a dog who is sleepy is hungry
  meaning: hungry(a(λx. dog(x) & sleepy(x)))
- sentence: Mary is singing
  meaning: singing(mary)
- sentence: a dog who is happy is sleepy
  meaning: sleepy(a(λx. dog(x) & happy(x)))
- sentence: a dog who is singing is happy
  meaning: happy(a(λx. dog(x) & singing(x)))
- sentence: Peter who is awake is eating
  meaning: eating(such(peter, λx. awake(x)))
- sentence: the man who is sleepy is hungry
  meaning: hungry(the(λx. man(x) & sleepy(x)))
- sentence: Peter who is hungry is happy
  meaning: happy(such(peter, λx. hungry(x)))
- sentence: a dog who is singing is eating
  meaning: eating(a(λx. dog(x) & singing(x)))
- sentence: the woman who is happy is sleepy
  meaning: sleepy(the(λx. woman(x) & happy(x)))
- sentence: the woman who is awake is happy
  meaning: happy(the(λx. woman(x) & awake(x)))
- sentence: the man who is eating is sleepy
  meaning: sleepy(the(λx. man(x) & eating(x)))
- sentence: Mary who is eating is sleepy
  meaning: sleepy(such(mary, λx. eating(x)))
- sentence: the man who is eating is happy
  meaning: happy(the(λx. man(x) & eating(x)))
- sentence: Mary who is sleepy is singing
  meaning: singing(such(mary, λx. sleepy(x)))
- sentence: the man who is happy is hungry
  meaning: hungry(the(λx. man(x) & happy(x)))
- sentence: the man who is eating is awake
  meaning: awake(the(λx. man(x) & eating(x)))
- sentence: a man who is hungry is awake
  meaning: awake(a(λx. man(x) & hungry(x)))
- sentence: Peter who is hungry is awake
  meaning: awake(such(peter, λx. hungry(x)))
- sentence: a man is eating
  meaning: eating(a(λx. man(x)))
- sentence: Peter is happy
  meaning: happy(peter)
- sentence: the child is eating
  meaning: eating(the(λx. child(x)))
- sentence: the child who is eating is hungry
  meaning: hungry(the(λx. child(x) & eating(x)))
- sentence: is a dog hungry
  meaning: q(hungry(a(λx. dog(x))))
- sentence: a dog who is awake is singing
  meaning: singing(a(λx. dog(x) & awake(x)))
- sentence: Peter who is eating is sleepy
  meaning: sleepy(such(peter, λx. eating(x)))
- sentence: Anna is singing
  meaning: singing(anna)
- sentence: a man who is eating is happy
  meaning: happy(a(λx. man(x) & eating(x)))
- sentence: Mary who is eating is singing
  meaning: singing(such(mary, λx. eating(x)))
- sentence: John is awake
  meaning: awake(john)
- sentence: Peter who is awake is sleepy
  meaning: sleepy(such(peter, λx. awake(x)))
- sentence: is the dog happy
  meaning: q(happy(the(λx. dog(x))))
- sentence: the man who is hungry is happy
  meaning: happy(the(λx. man(x) & hungry(x)))
- sentence: a woman who is awake is happy
  meaning: happy(a(λx. woman(x) & awake(x)))
- sentence: the woman who is hungry is awake
  meaning: awake(the(λx. woman(x) & hungry(x)))
- sentence: the child who is happy is awake
  meaning: awake(the(λx. child(x) & happy(x)))
- sentence: John who is awake is sleepy
  meaning: sleepy(such(john, λx. awake(x)))
- sentence: the dog who is awake is hungry
  meaning: hungry(the(λx. dog(x) & awake(x)))
- sentence: a man is hungry
  meaning: hungry(a(λx. man(x)))
- sentence: is a man happy
  meaning: q(happy(a(λx. man(x))))
- sentence: a dog is eating
  meaning: eating(a(λx. dog(x)))
- sentence: a child who is hungry is awake
  meaning: awake(a(λx. child(x) & hungry(x)))
- sentence: a man who is hungry is sleepy
  meaning: sleepy(a(λx. man(x) & hungry(x)))
- sentence: the child who is sleepy is eating
  meaning: eating(the(λx. child(x) & sleepy(x)))
- sentence: is a woman sleepy
  meaning: q(sleepy(a(λx. woman(x))))
- sentence: is the woman eating
  meaning: q(eating(the(λx. woman(x))))
- sentence: the dog who is hungry is singing
  meaning: singing(the(λx. dog(x) & hungry(x)))
- sentence: a child who is happy is sleepy
  meaning: sleepy(a(λx. child(x) & happy(x)))
- sentence: a woman who is hungry is sleepy
  meaning: sleepy(a(λx. woman(x) & hungry(x)))
- sentence: a man who is singing is awake
  meaning: awake(a(λx. man(x) & singing(x)))
- sentence: a woman who is hungry is eating
  meaning: eating(a(λx. woman(x) & hungry(x)))
- sentence: the woman who is hungry is eating
  meaning: eating(the(λx. woman(x) & hungry(x)))
- sentence: the child who is hungry is awake
  meaning: awake(the(λx. child(x) & hungry(x)))
- sentence: a man who is awake is happy
  meaning: happy(a(λx. man(x) & awake(x)))
- sentence: John who is eating is hungry
  meaning: hungry(such(john, λx. eating(x)))
- sentence: is a man singing
  meaning: q(singing(a(λx. man(x))))
- sentence: a dog who is sleepy is singing
  meaning: singing(a(λx. dog(x) & sleepy(x)))
- sentence: a woman who is hungry is happy
  meaning: happy(a(λx. woman(x) & hungry(x)))
- sentence: Anna who is awake is eating
  meaning: eating(such(anna, λx. awake(x)))
- sentence: a dog who is singing is sleepy
  meaning: sleepy(a(λx. dog(x) & singing(x)))
- sentence: is Mary hungry
  meaning: q(hungry(mary))
- sentence: is the woman awake
  meaning: q(awake(the(λx. woman(x))))
- sentence: a dog who is singing is hungry
  meaning: hungry(a(λx. dog(x) & singing(x)))
- sentence: is Anna awake
  meaning: q(awake(anna))
- sentence: the man who is hungry is sleepy
  meaning: sleepy(the(λx. man(x) & hungry(x)))
- sentence: Mary is sleepy
  meaning: sleepy(mary)
- sentence: John who is eating is happy
  meaning: happy(such(john, λx. eating(x)))
- sentence: the dog who is sleepy is hungry
  meaning: hungry(the(λx. dog(x) & sleepy(x)))
- sentence: the woman is singing
  meaning: singing(the(λx. woman(x)))
- sentence: the child who is eating is sleepy
  meaning: sleepy(the(λx. child(x) & eating(x)))
- sentence: a man who is sleepy is awake
  meaning: awake(a(λx. man(x) & sleepy(x)))
- sentence: is Anna happy
  meaning: q(happy(anna))
- sentence: the man who is awake is happy
  meaning: happy(the(λx. man(x) & awake(x)))
- sentence: is a woman eating
  meaning: q(eating(a(λx. woman(x))))
- sentence: Mary who is awake is singing
  meaning: singing(such(mary, λx. awake(x)))
- sentence: a child who is eating is happy
  meaning: happy(a(λx. child(x) & eating(x)))
- sentence: Peter who is happy is eating
  meaning: eating(such(peter, λx. happy(x)))
- sentence: a dog who is happy is awake
  meaning: awake(a(λx. dog(x) & happy(x)))
- sentence: a woman who is sleepy is singing
  meaning: singing(a(λx. woman(x) & sleepy(x)))
- sentence: a dog who is hungry is singing
  meaning: singing(a(λx. dog(x) & hungry(x)))
- sentence: a man who is happy is hungry
  meaning: hungry(a(λx. man(x) & happy(x)))
- sentence: a man who is hungry is eating
  meaning: eating(a(λx. man(x) & hungry(x)))
- sentence: John who is hungry is happy
  meaning: happy(such(john, λx. hungry(x)))
- sentence: Anna is sleepy
  meaning: sleepy(anna)
- sentence: the man who is happy is awake
  meaning: awake(the(λx. man(x) & happy(x)))
- sentence: Mary who is sleepy is eating
  meaning: eating(such(mary, λx. sleepy(x)))
- sentence: John who is awake is eating
  meaning: eating(such(john, λx. awake(x)))
- sentence: Anna who is singing is awake
  meaning: awake(such(anna, λx. singing(x)))
- sentence: a dog who is awake is hungry
  meaning: hungry(a(λx. dog(x) & awake(x)))
- sentence: the dog is eating
  meaning: eating(the(λx. dog(x)))
- sentence: the man who is singing is happy
  meaning: happy(the(λx. man(x) & singing(x)))
- sentence: a dog is hungry
  meaning: hungry(a(λx. dog(x)))
- sentence: Peter who is singing is eating
  meaning: eating(such(peter, λx. singing(x)))
- sentence: John who is sleepy is hungry
  meaning: hungry(such(john, λx. sleepy(x)))
- sentence: the dog who is sleepy is eating
  meaning: eating(the(λx. dog(x) & sleepy(x)))
- sentence: a dog who is eating is singing
  meaning: singing(a(λx. dog(x) & eating(x)))
- sentence: Peter who is happy is singing
  meaning: singing(such(peter, λx. happy(x)))
- sentence: a man who is sleepy is happy
  meaning: happy(a(λx. man(x) & sleepy(x)))
- sentence: the woman who is sleepy is hungry
  meaning: hungry(the(λx. woman(x) & sleepy(x)))
- sentence: is Mary singing
  meaning: q(singing(mary))
- sentence: a woman who is sleepy is eating
  meaning: eating(a(λx. woman(x) & sleepy(x)))
- sentence: the man who is awake is eating
  meaning: eating(the(λx. man(x) & awake(x)))
- sentence: a dog is awake
  meaning: awake(a(λx. dog(x)))
- sentence: John who is happy is eating
  meaning: eating(such(john, λx. happy(x)))
- sentence: a child who is awake is eating
  meaning: eating(a(λx. child(x) & awake(x)))
- sentence: the man who is eating is singing
  meaning: singing(the(λx. man(x) & eating(x)))
- sentence: the dog who is sleepy is singing
  meaning: singing(the(λx. dog(x) & sleepy(x)))
- sentence: Peter who is singing is awake
  meaning: awake(such(peter, λx. singing(x)))
- sentence: Anna who is eating is awake
  meaning: awake(such(anna, λx. eating(x)))
- sentence: the dog who is singing is happy
  meaning: happy(the(λx. dog(x) & singing(x)))
- sentence: Mary who is happy is hungry
  meaning: hungry(such(mary, λx. happy(x)))
- sentence: a dog who is eating is sleepy
  meaning: sleepy(a(λx. dog(x) & eating(x)))
- sentence: the woman who is eating is hungry
  meaning: hungry(the(λx. woman(x) & eating(x)))
- sentence: the man is sleepy
  meaning: sleepy(the(λx. man(x)))
- sentence: Mary who is happy is singing
  meaning: singing(such(mary, λx. happy(x)))
- sentence: Mary who is hungry is singing
  meaning: singing(such(mary, λx. hungry(x)))
- sentence: is Peter eating
  meaning: q(eating(peter))
- sentence: a child who is eating is hungry
  meaning: hungry(a(λx. child(x) & eating(x)))
- sentence: Anna who is sleepy is awake
  meaning: awake(such(anna, λx. sleepy(x)))
- sentence: a man who is awake is eating
  meaning: eating(a(λx. man(x) & awake(x)))
- sentence: a dog who is hungry is happy
  meaning: happy(a(λx. dog(x) & hungry(x)))
- sentence: a dog who is sleepy is happy
  meaning: happy(a(λx. dog(x) & sleepy(x)))
- sentence: Anna who is happy is hungry
  meaning: hungry(such(anna, λx. happy(x)))
- sentence: a woman is happy
  meaning: happy(a(λx. woman(x)))
- sentence: a woman who is eating is awake
  meaning: awake(a(λx. woman(x) & eating(x)))
- sentence: is a dog singing
  meaning: q(singing(a(λx. dog(x))))
- sentence: is a man eating
  meaning: q(eating(a(λx. man(x))))
- sentence: the woman who is eating is awake
  meaning: awake(the(λx. woman(x) & eating(x)))
- sentence: a woman who is awake is sleepy
  meaning: sleepy(a(λx. woman(x) & awake(x)))
- sentence: is Anna sleepy
  meaning: q(sleepy(anna))
- sentence: a man who is singing is sleepy
  meaning: sleepy(a(λx. man(x) & singing(x)))
- sentence: the man who is happy is sleepy
  meaning: sleepy(the(λx. man(x) & happy(x)))
- sentence: a child who is singing is happy
  meaning: happy(a(λx. child(x) & singing(x)))
- sentence: is Peter singing
  meaning: q(singing(peter))
- sentence: a child who is happy is singing
  meaning: singing(a(λx. child(x) & happy(x)))
- sentence: the child who is happy is singing
  meaning: singing(the(λx. child(x) & happy(x)))
- sentence: a child is awake
  meaning: awake(a(λx. child(x)))
- sentence: is a woman singing
  meaning: q(singing(a(λx. woman(x))))
- sentence: a man is sleepy
  meaning: sleepy(a(λx. man(x)))
- sentence: a child is singing
  meaning: singing(a(λx. child(x)))
- sentence: is a woman hungry
  meaning: q(hungry(a(λx. woman(x))))
- sentence: a woman who is awake is singing
  meaning: singing(a(λx. woman(x) & awake(x)))
- sentence: Anna who is awake is happy
  meaning: happy(such(anna, λx. awake(x)))
- sentence: a man is singing
  meaning: singing(a(λx. man(x)))
- sentence: the dog who is happy is sleepy
  meaning: sleepy(the(λx. dog(x) & happy(x)))
- sentence: a child who is singing is awake
  meaning: awake(a(λx. child(x) & singing(x)))
- sentence: is Anna hungry
  meaning: q(hungry(anna))
- sentence: Peter who is happy is sleepy
  meaning: sleepy(such(peter, λx. happy(x)))
- sentence: a woman who is sleepy is happy
  meaning: happy(a(λx. woman(x) & sleepy(x)))
- sentence: Peter who is happy is hungry
  meaning: hungry(such(peter, λx. happy(x)))
- sentence: is the child awake
  meaning: q(awake(the(λx. child(x))))
- sentence: the man is happy
  meaning: happy(the(λx. man(x)))
- sentence: a child who is singing is sleepy
  meaning: sleepy(a(λx. child(x) & singing(x)))
- sentence: the child who is awake is eating
  meaning: eating(the(λx. child(x) & awake(x)))
- sentence: Mary who is eating is hungry
  meaning: hungry(such(mary, λx. eating(x)))
- sentence: a child who is awake is sleepy
  meaning: sleepy(a(λx. child(x) & awake(x)))
- sentence: a woman who is awake is hungry
  meaning: hungry(a(λx. woman(x) & awake(x)))
- sentence: a child who is eating is awake
  meaning: awake(a(λx. child(x) & eating(x)))
- sentence: the dog who is singing is sleepy
  meaning: sleepy(the(λx. dog(x) & singing(x)))
- sentence: Peter who is singing is sleepy
  meaning: sleepy(such(peter, λx. singing(x)))
- sentence: is a dog awake
  meaning: q(awake(a(λx. dog(x))))
- sentence: a child who is happy is hungry
  meaning: hungry(a(λx. child(x) & happy(x)))
- sentence: the woman is happy
  meaning: happy(the(λx. woman(x)))
- sentence: a woman who is awake is eating
  meaning: eating(a(λx. woman(x) & awake(x)))
- sentence: the woman who is eating is singing
  meaning: singing(the(λx. woman(x) & eating(x)))
- sentence: Peter who is awake is happy
  meaning: happy(such(peter, λx. awake(x)))
- sentence: is a child awake
  meaning: q(awake(a(λx. child(x))))
- sentence: Mary who is hungry is eating
  meaning: eating(such(mary, λx. hungry(x)))
- sentence: a dog who is awake is happy
  meaning: happy(a(λx. dog(x) & awake(x)))
- sentence: the dog who is eating is happy
  meaning: happy(the(λx. dog(x) & eating(x)))
- sentence: is a man sleepy
  meaning: q(sleepy(a(λx. man(x))))
- sentence: a child is happy
  meaning: happy(a(λx. child(x)))
- sentence: Anna who is hungry is awake
  meaning: awake(such(anna, λx. hungry(x)))
- sentence: is the man happy
  meaning: q(happy(the(λx. man(x))))
- sentence: Anna is eating
  meaning: eating(anna)
- sentence: the child who is hungry is sleepy
  meaning: sleepy(the(λx. child(x) & hungry(x)))
- sentence: John who is eating is sleepy
  meaning: sleepy(such(john, λx. eating(x)))
- sentence: is Peter sleepy
  meaning: q(sleepy(peter))
- sentence: the dog who is eating is awake
  meaning: awake(the(λx. dog(x) & eating(x)))
- sentence: the dog is awake
  meaning: awake(the(λx. dog(x)))
- sentence: the man who is hungry is awake
  meaning: awake(the(λx. man(x) & hungry(x)))
- sentence: a woman is eating
  meaning: eating(a(λx. woman(x)))
- sentence: a child who is awake is hungry
  meaning: hungry(a(λx. child(x) & awake(x)))
- sentence: a man who is hungry is singing
  meaning: singing(a(λx. man(x) & hungry(x)))
- sentence: Mary who is sleepy is hungry
  meaning: hungry(such(mary, λx. sleepy(x)))
- sentence: a child who is sleepy is awake
  meaning: awake(a(λx. child(x) & sleepy(x)))
- sentence: the dog is sleepy
  meaning: sleepy(the(λx. dog(x)))
- sentence: Mary is awake
  meaning: awake(mary)
- sentence: the man is hungry
  meaning: hungry(the(λx. man(x)))
- sentence: a woman who is singing is eating
  meaning: eating(a(λx. woman(x) & singing(x)))
- sentence: the child who is sleepy is awake
  meaning: awake(the(λx. child(x) & sleepy(x)))
- sentence: is the dog sleepy
  meaning: q(sleepy(the(λx. dog(x))))
- sentence: a man who is singing is hungry
  meaning: hungry(a(λx. man(x) & singing(x)))
- sentence: John is hungry
  meaning: hungry(john)
- sentence: a woman who is sleepy is awake
  meaning: awake(a(λx. woman(x) & sleepy(x)))
- sentence: a man who is happy is awake
  meaning: awake(a(λx. man(x) & happy(x)))
- sentence: a woman is sleepy
  meaning: sleepy(a(λx. woman(x)))
- sentence: the child who is sleepy is singing
  meaning: singing(the(λx. child(x) & sleepy(x)))
- sentence: Anna who is eating is happy
  meaning: happy(such(anna, λx. eating(x)))
- sentence: is Anna singing
  meaning: q(singing(anna))
- sentence: is the woman hungry
  meaning: q(hungry(the(λx. woman(x))))
- sentence: is John hungry
  meaning: q(hungry(john))
- sentence: the woman who is awake is hungry
  meaning: hungry(the(λx. woman(x) & awake(x)))
- sentence: a child who is sleepy is happy
  meaning: happy(a(λx. child(x) & sleepy(x)))
- sentence: the man who is hungry is eating
  meaning: eating(the(λx. man(x) & hungry(x)))
- sentence: the child who is singing is sleepy
  meaning: sleepy(the(λx. child(x) & singing(x)))
- sentence: a child who is singing is hungry
  meaning: hungry(a(λx. child(x) & singing(x)))
- sentence: is the child happy
  meaning: q(happy(the(λx. child(x))))
- sentence: a child who is hungry is eating
  meaning: eating(a(λx. child(x) & hungry(x)))
- sentence: Peter who is eating is hungry
  meaning: hungry(such(peter, λx. eating(x)))
- sentence: Mary who is singing is eating
  meaning: eating(such(mary, λx. singing(x)))
- sentence: Mary who is sleepy is happy
  meaning: happy(such(mary, λx. sleepy(x)))
- sentence: the child who is happy is sleepy
  meaning: sleepy(the(λx. child(x) & happy(x)))
- sentence: Mary who is hungry is awake
  meaning: awake(such(mary, λx. hungry(x)))
- sentence: Peter is singing
  meaning: singing(peter)
- sentence: a man who is happy is eating
  meaning: eating(a(λx. man(x) & happy(x)))
- sentence: the dog who is sleepy is happy
  meaning: happy(the(λx. dog(x) & sleepy(x)))
- sentence: the child is awake
  meaning: awake(the(λx. child(x)))
- sentence: the dog who is awake is sleepy
  meaning: sleepy(the(λx. dog(x) & awake(x)))
- sentence: Peter who is awake is hungry
  meaning: hungry(such(peter, λx. awake(x)))
- sentence: Anna who is happy is sleepy
  meaning: sleepy(such(anna, λx. happy(x)))
- sentence: Anna who is eating is sleepy
  meaning: sleepy(such(anna, λx. eating(x)))
- sentence: Anna who is hungry is sleepy
  meaning: sleepy(such(anna, λx. hungry(x)))
- sentence: is John happy
  meaning: q(happy(john))
- sentence: Anna who is hungry is singing
  meaning: singing(such(anna, λx. hungry(x)))
- sentence: a woman is awake
  meaning: awake(a(λx. woman(x)))
- sentence: is John singing
  meaning: q(singing(john))
- sentence: a dog who is happy is singing
  meaning: singing(a(λx. dog(x) & happy(x)))
- sentence: a woman who is happy is sleepy
  meaning: sleepy(a(λx. woman(x) & happy(x)))
- sentence: a dog who is awake is eating
  meaning: eating(a(λx. dog(x) & awake(x)))
- sentence: a man who is sleepy is hungry
  meaning: hungry(a(λx. man(x) & sleepy(x)))
- sentence: John is happy
  meaning: happy(john)
- sentence: a woman who is singing is awake
  meaning: awake(a(λx. woman(x) & singing(x)))
- sentence: is a child happy
  meaning: q(happy(a(λx. child(x))))
- sentence: a dog is sleepy
  meaning: sleepy(a(λx. dog(x)))
- sentence: the dog who is awake is eating
  meaning: eating(the(λx. dog(x) & awake(x)))
- sentence: the woman who is sleepy is happy
  meaning: happy(the(λx. woman(x) & sleepy(x)))
- sentence: the dog who is singing is awake
  meaning: awake(the(λx. dog(x) & singing(x)))
- sentence: the dog is happy
  meaning: happy(the(λx. dog(x)))
- sentence: Mary is happy
  meaning: happy(mary)
- sentence: a dog who is awake is sleepy
  meaning: sleepy(a(λx. dog(x) & awake(x)))
- sentence: John who is awake is happy
  meaning: happy(such(john, λx. awake(x)))
- sentence: is the dog eating
  meaning: q(eating(the(λx. dog(x))))
- sentence: John is eating
  meaning: eating(john)
- sentence: Mary who is singing is sleepy
  meaning: sleepy(such(mary, λx. singing(x)))
- sentence: a man who is happy is singing
  meaning: singing(a(λx. man(x) & happy(x)))
- sentence: is the woman sleepy
  meaning: q(sleepy(the(λx. woman(x))))
- sentence: John who is awake is singing
  meaning: singing(such(john, λx. awake(x)))
- sentence: Peter who is eating is singing
  meaning: singing(such(peter, λx. eating(x)))
- sentence: Mary who is happy is awake
  meaning: awake(such(mary, λx. happy(x)))
- sentence: a man who is eating is hungry
  meaning: hungry(a(λx. man(x) & eating(x)))
- sentence: the woman who is eating is happy
  meaning: happy(the(λx. woman(x) & eating(x)))
- sentence: a child who is sleepy is singing
  meaning: singing(a(λx. child(x) & sleepy(x)))
- sentence: Mary who is awake is eating
  meaning: eating(such(mary, λx. awake(x)))
- sentence: a child who is happy is eating
  meaning: eating(a(λx. child(x) & happy(x)))
- sentence: Anna who is sleepy is singing
  meaning: singing(such(anna, λx. sleepy(x)))
- sentence: is Anna eating
  meaning: q(eating(anna))
- sentence: the woman who is sleepy is singing
  meaning: singing(the(λx. woman(x) & sleepy(x)))
- sentence: Anna who is singing is sleepy
  meaning: sleepy(such(anna, λx. singing(x)))
- sentence: Peter who is hungry is eating
  meaning: eating(such(peter, λx. hungry(x)))
- sentence: the child who is sleepy is happy
  meaning: happy(the(λx. child(x) & sleepy(x)))
- sentence: John who is happy is singing
  meaning: singing(such(john, λx. happy(x)))
- sentence: is a dog happy
  meaning: q(happy(a(λx. dog(x))))
- sentence: Anna who is happy is singing
  meaning: singing(such(anna, λx. happy(x)))
- sentence: the man who is sleepy is awake
  meaning: awake(the(λx. man(x) & sleepy(x)))
- sentence: the dog who is hungry is awake
  meaning: awake(the(λx. dog(x) & hungry(x)))
- sentence: the woman is awake
  meaning: awake(the(λx. woman(x)))
- sentence: a woman who is eating is hungry
  meaning: hungry(a(λx. woman(x) & eating(x)))
- sentence: Peter is awake
  meaning: awake(peter)
- sentence: a woman who is eating is happy
  meaning: happy(a(λx. woman(x) & eating(x)))
- sentence: the child who is singing is awake
  meaning: awake(the(λx. child(x) & singing(x)))
- sentence: is a dog eating
  meaning: q(eating(a(λx. dog(x))))
- sentence: the dog who is sleepy is awake
  meaning: awake(the(λx. dog(x) & sleepy(x)))
- sentence: the child who is singing is happy
  meaning: happy(the(λx. child(x) & singing(x)))
- sentence: is the man singing
  meaning: q(singing(the(λx. man(x))))
- sentence: the dog who is hungry is sleepy
  meaning: sleepy(the(λx. dog(x) & hungry(x)))
- sentence: the child who is hungry is eating
  meaning: eating(the(λx. child(x) & hungry(x)))
- sentence: Mary who is eating is awake
  meaning: awake(such(mary, λx. eating(x)))
- sentence: Peter is sleepy
  meaning: sleepy(peter)
- sentence: the woman is eating
  meaning: eating(the(λx. woman(x)))
- sentence: a child who is singing is eating
  meaning: eating(a(λx. child(x) & singing(x)))
- sentence: Peter who is sleepy is eating
  meaning: eating(such(peter, λx. sleepy(x)))
- sentence: John is sleepy
  meaning: sleepy(john)
- sentence: the woman is hungry
  meaning: hungry(the(λx. woman(x)))
- sentence: the dog who is awake is happy
  meaning: happy(the(λx. dog(x) & awake(x)))
- sentence: a man who is awake is hungry
  meaning: hungry(a(λx. man(x) & awake(x)))
- sentence: a dog who is eating is happy
  meaning: happy(a(λx. dog(x) & eating(x)))
- sentence: the woman who is awake is eating
  meaning: eating(the(λx. woman(x) & awake(x)))
- sentence: Anna who is singing is hungry
  meaning: hungry(such(anna, λx. singing(x)))
- sentence: a woman who is happy is eating
  meaning: eating(a(λx. woman(x) & happy(x)))
- sentence: a woman who is happy is hungry
  meaning: hungry(a(λx. woman(x) & happy(x)))
- sentence: John is singing
  meaning: singing(john)
- sentence: a man who is eating is sleepy
  meaning: sleepy(a(λx. man(x) & eating(x)))
- sentence: the man who is singing is sleepy
  meaning: sleepy(the(λx. man(x) & singing(x)))
- sentence: Mary who is awake is sleepy
  meaning: sleepy(such(mary, λx. awake(x)))
- sentence: the woman who is singing is eating
  meaning: eating(the(λx. woman(x) & singing(x)))
- sentence: a man who is sleepy is eating
  meaning: eating(a(λx. man(x) & sleepy(x)))
- sentence: is the man awake
  meaning: q(awake(the(λx. man(x))))
- sentence: the child is hungry
  meaning: hungry(the(λx. child(x)))
- sentence: is the dog hungry
  meaning: q(hungry(the(λx. dog(x))))
- sentence: the dog who is happy is singing
  meaning: singing(the(λx. dog(x) & happy(x)))
- sentence: Peter who is awake is singing
  meaning: singing(such(peter, λx. awake(x)))
- sentence: the child who is awake is singing
  meaning: singing(the(λx. child(x) & awake(x)))
- sentence: is Mary sleepy
  meaning: q(sleepy(mary))
- sentence: John who is hungry is eating
  meaning: eating(such(john, λx. hungry(x)))
- sentence: Mary who is happy is eating
  meaning: eating(such(mary, λx. happy(x)))
- sentence: the dog who is eating is singing
  meaning: singing(the(λx. dog(x) & eating(x)))
- sentence: a woman is hungry
  meaning: hungry(a(λx. woman(x)))
- sentence: is a child singing
  meaning: q(singing(a(λx. child(x))))
- sentence: the child who is hungry is happy
  meaning: happy(the(λx. child(x) & hungry(x)))
- sentence: the woman who is singing is hungry
  meaning: hungry(the(λx. woman(x) & singing(x)))
- sentence: a dog who is hungry is awake
  meaning: awake(a(λx. dog(x) & hungry(x)))
- sentence: John who is sleepy is awake
  meaning: awake(such(john, λx. sleepy(x)))
- sentence: a child who is sleepy is eating
  meaning: eating(a(λx. child(x) & sleepy(x)))
- sentence: is a woman happy
  meaning: q(happy(a(λx. woman(x))))
- sentence: Mary who is singing is awake
  meaning: awake(such(mary, λx. singing(x)))
- sentence: is a child sleepy
  meaning: q(sleepy(a(λx. child(x))))
- sentence: a dog who is eating is hungry
  meaning: hungry(a(λx. dog(x) & eating(x)))
- sentence: John who is happy is hungry
  meaning: hungry(such(john, λx. happy(x)))
- sentence: is Mary eating
  meaning: q(eating(mary))
- sentence: the woman who is singing is awake
  meaning: awake(the(λx. woman(x) & singing(x)))
- sentence: Anna who is singing is happy
  meaning: happy(such(anna, λx. singing(x)))
- sentence: a dog who is sleepy is awake
  meaning: awake(a(λx. dog(x) & sleepy(x)))
- sentence: is the dog singing
  meaning: q(singing(the(λx. dog(x))))
- sentence: a woman who is happy is awake
  meaning: awake(a(λx. woman(x) & happy(x)))
- sentence: is the man hungry
  meaning: q(hungry(the(λx. man(x))))
- sentence: a man who is singing is eating
  meaning: eating(a(λx. man(x) & singing(x)))
- sentence: is John eating
  meaning: q(eating(john))
- sentence: the dog who is happy is awake
  meaning: awake(the(λx. dog(x) & happy(x)))
- sentence: a child who is awake is happy
  meaning: happy(a(λx. child(x) & awake(x)))
- sentence: is a dog sleepy
  meaning: q(sleepy(a(λx. dog(x))))
- sentence: the man who is hungry is singing
  meaning: singing(the(λx. man(x) & hungry(x)))
- sentence: a man who is sleepy is singing
  meaning: singing(a(λx. man(x) & sleepy(x)))
- sentence: the woman who is awake is sleepy
  meaning: sleepy(the(λx. woman(x) & awake(x)))
- sentence: a dog who is hungry is eating
  meaning: eating(a(λx. dog(x) & hungry(x)))
- sentence: John who is singing is awake
  meaning: awake(such(john, λx. singing(x)))
- sentence: Peter who is singing is hungry
  meaning: hungry(such(peter, λx. singing(x)))
- sentence: a man who is eating is awake
  meaning: awake(a(λx. man(x) & eating(x)))
- sentence: the dog is singing
  meaning: singing(the(λx. dog(x)))
- sentence: a child who is hungry is sleepy
  meaning: sleepy(a(λx. child(x) & hungry(x)))
- sentence: is the man eating
  meaning: q(eating(the(λx. man(x))))
- sentence: the dog who is eating is sleepy
  meaning: sleepy(the(λx. dog(x) & eating(x)))
