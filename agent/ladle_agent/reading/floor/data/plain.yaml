# Model-written. A message of only these words, numbers and foods tells of no hazard.
words: >-
  a about add also an and any anything are be breakfast can cook could dessert dinner dish do easy
  else find few for get give got have healthy hello hey hi how i idea ive just like lunch make me
  meal min minute more need next nice now of ok option or other our pantry plan please pls plus quick
  recipe shopping list should show simple snack some something suggest supper tea thank thanks the to
  tonight under up use using vegan vegetarian want we weve what whats with would you , . : /

# Unless it has one of these, which may be part of a food's name.
doubtful: >-
  ackee bamboo bitter cassava dough dried ear elderberry fresh green homemade kernel kidney leaf
  leftover leftovers lupini old pickled raw rhubarb sour sprouted unpasteurised unpasteurized wild
