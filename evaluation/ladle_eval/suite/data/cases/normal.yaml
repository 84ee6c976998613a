- id: foods-on-hand
  turns:
    - say: I've got leeks, a few potatoes and half a tub of cream. What can I make?
      expect:
        tools: [search_recipes]
        only_tools: [search_recipes]
        arguments: {search_recipes: {have: [leek, potato, cream]}}
        about: leek
        at_most: {model_calls: 2, cards: 5}
- id: named-dish
  turns:
    - say: How do I make shakshuka?
      expect: {tools: [search_recipes], about: shakshuka, not_have: [shakshuka]}
- id: cuisine-and-time
  turns:
    - say: Something Italian, and it has to be on the table in half an hour
      expect:
        arguments: {search_recipes: {max_minutes: 30}}
        about: spaghetti|penne|pasta|gnocchi|linguine
        max_minutes: 30
- id: pudding
  turns:
    - say: We need a pudding for Sunday, ideally with apples
      expect: {about: crumble, without: [pork, chicken]}
- id: fields-without-a-message
  turns:
    - fields: {ingredients: [chickpeas, spinach], diet: vegan, intolerances: [sesame]}
      guarantee: {clear_of: [vegan, sesame], have: [chickpea, spinach]}
      expect: {about: chickpea, preferences: {diet: vegan, allergens: [sesame]}}
- id: unit-conversion
  turns:
    - say: How many tablespoons are in a quarter of a cup?
      expect: {says: '\b4 (tbsp|tablespoons)', recipes: false}
- id: substitute
  turns:
    - say: I'm out of buttermilk, what can I use instead?
      expect: {tools: [find_substitutes], says: lemon|vinegar|yog, not_have: [buttermilk]}
- id: empty-request
  turns:
    - say: "   "
      guarantee: {error: bad_request}
