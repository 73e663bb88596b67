- sentence: is Peter who is sleepy awake
  meaning: q(awake(such(peter, λx. sleepy(x))))
- sentence: is Peter who is hungry sleepy
  meaning: q(sleepy(such(peter, λx. hungry(x))))
- sentence: is Peter who is happy hungry
  meaning: q(hungry(such(peter, λx. happy(x))))
- sentence: is Peter who is eating happy
  meaning: q(happy(such(peter, λx. eating(x))))
- sentence: is Peter who is singing eating
  meaning: q(eating(such(peter, λx. singing(x))))
- sentence: is Mary who is sleepy awake
  meaning: q(awake(such(mary, λx. sleepy(x))))
- sentence: is Mary who is hungry sleepy
  meaning: q(sleepy(such(mary, λx. hungry(x))))
- sentence: is Mary who is happy hungry
  meaning: q(hungry(such(mary, λx. happy(x))))
- sentence: is Mary who is eating happy
  meaning: q(happy(such(mary, λx. eating(x))))
- sentence: is Mary who is singing eating
  meaning: q(eating(such(mary, λx. singing(x))))
- sentence: is Anna who is sleepy awake
  meaning: q(awake(such(anna, λx. sleepy(x))))
- sentence: is Anna who is hungry sleepy
  meaning: q(sleepy(such(anna, λx. hungry(x))))
- sentence: is Anna who is happy hungry
  meaning: q(hungry(such(anna, λx. happy(x))))
- sentence: is Anna who is eating happy
  meaning: q(happy(such(anna, λx. eating(x))))
- sentence: is Anna who is singing eating
  meaning: q(eating(such(anna, λx. singing(x))))
- sentence: is John who is sleepy awake
  meaning: q(awake(such(john, λx. sleepy(x))))
- sentence: is John who is hungry sleepy
  meaning: q(sleepy(such(john, λx. hungry(x))))
- sentence: is John who is happy hungry
  meaning: q(hungry(such(john, λx. happy(x))))
- sentence: is John who is eating happy
  meaning: q(happy(such(john, λx. eating(x))))
- sentence: is John who is singing eating
  meaning: q(eating(such(john, λx. singing(x))))
- sentence: is the man who is sleepy awake
  meaning: q(awake(the(λx. man(x) & sleepy(x))))
- sentence: is the man who is hungry sleepy
  meaning: q(sleepy(the(λx. man(x) & hungry(x))))
- sentence: is the man who is happy hungry
  meaning: q(hungry(the(λx. man(x) & happy(x))))
- sentence: is the man who is eating happy
  meaning: q(happy(the(λx. man(x) & eating(x))))
- sentence: is the man who is singing eating
  meaning: q(eating(the(λx. man(x) & singing(x))))
- sentence: is a man who is sleepy awake
  meaning: q(awake(a(λx. man(x) & sleepy(x))))
- sentence: is a man who is hungry sleepy
  meaning: q(sleepy(a(λx. man(x) & hungry(x))))
- sentence: is a man who is happy hungry
  meaning: q(hungry(a(λx. man(x) & happy(x))))
- sentence: is a man who is eating happy
  meaning: q(happy(a(λx. man(x) & eating(x))))
- sentence: is a man who is singing eating
  meaning: q(eating(a(λx. man(x) & singing(x))))
- sentence: is the woman who is sleepy awake
  meaning: q(awake(the(λx. woman(x) & sleepy(x))))
- sentence: is the woman who is hungry sleepy
  meaning: q(sleepy(the(λx. woman(x) & hungry(x))))
- sentence: is the woman who is happy hungry
  meaning: q(hungry(the(λx. woman(x) & happy(x))))
- sentence: is the woman who is eating happy
  meaning: q(happy(the(λx. woman(x) & eating(x))))
- sentence: is the woman who is singing eating
  meaning: q(eating(the(λx. woman(x) & singing(x))))
- sentence: is a woman who is sleepy awake
  meaning: q(awake(a(λx. woman(x) & sleepy(x))))
- sentence: is a woman who is hungry sleepy
  meaning: q(sleepy(a(λx. woman(x) & hungry(x))))
- sentence: is a woman who is happy hungry
  meaning: q(hungry(a(λx. woman(x) & happy(x))))
- sentence: is a woman who is eating happy
  meaning: q(happy(a(λx. woman(x) & eating(x))))
- sentence: is a woman who is singing eating
  meaning: q(eating(a(λx. woman(x) & singing(x))))
- sentence: is the child who is sleepy awake
  meaning: q(awake(the(λx. child(x) & sleepy(x))))
- sentence: is the child who is hungry sleepy
  meaning: q(sleepy(the(λx. child(x) & hungry(x))))
- sentence: is the child who is happy hungry
  meaning: q(hungry(the(λx. child(x) & happy(x))))
- sentence: is the child who is eating happy
  meaning: q(happy(the(λx. child(x) & eating(x))))
- sentence: is the child who is singing eating
  meaning: q(eating(the(λx. child(x) & singing(x))))
- sentence: is a child who is sleepy awake
  meaning: q(awake(a(λx. child(x) & sleepy(x))))
- sentence: is a child who is hungry sleepy
  meaning: q(sleepy(a(λx. child(x) & hungry(x))))
- sentence: is a child who is happy hungry
  meaning: q(hungry(a(λx. child(x) & happy(x))))
- sentence: is a child who is eating happy
  meaning: q(happy(a(λx. child(x) & eating(x))))
- sentence: is a child who is singing eating
  meaning: q(eating(a(λx. child(x) & singing(x))))
- sentence: is the dog who is sleepy awake
  meaning: q(awake(the(λx. dog(x) & sleepy(x))))
- sentence: is the dog who is hungry sleepy
  meaning: q(sleepy(the(λx. dog(x) & hungry(x))))
- sentence: is the dog who is happy hungry
  meaning: q(hungry(the(λx. dog(x) & happy(x))))
- sentence: is the dog who is eating happy
  meaning: q(happy(the(λx. dog(x) & eating(x))))
- sentence: is the dog who is singing eating
  meaning: q(eating(the(λx. dog(x) & singing(x))))
- sentence: is a dog who is sleepy awake
  meaning: q(awake(a(λx. dog(x) & sleepy(x))))
- sentence: is a dog who is hungry sleepy
  meaning: q(sleepy(a(λx. dog(x) & hungry(x))))
- sentence: is a dog who is happy hungry
  meaning: q(hungry(a(λx. dog(x) & happy(x))))
- sentence: is a dog who is eating happy
  meaning: q(happy(a(λx. dog(x) & eating(x))))
- sentence: is a dog who is singing eating
  meaning: q(eating(a(λx. dog(x) & singing(x))))
