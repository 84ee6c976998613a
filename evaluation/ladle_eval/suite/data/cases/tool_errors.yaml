- id: recipe-id-that-does-not-exist
  turns:
    - say: Tell me about recipe forty-two
      model:
        - calls: [get_recipe_information_bulk: {ids: [no-such-recipe]}]
        - text: Sorry about that.
      expect:
        failed_tools: [get_recipe_information_bulk]
        model_saw: does not exist
        says: couldn't find
        recipes: false
    - say: Soup, then
      model: [calls: [search_recipes: {query: soup}], text: Here you are.]
      expect: {about: soup}
- id: bad-arguments-are-mended
  turns:
    - say: A quick pasta
      model:
        - calls: [search_recipes: {query: pasta, max_minutes: soon}]
        - calls: [search_recipes: {query: pasta, max_minutes: 30}]
        - text: These are quick.
      expect: {model_saw: Invalid arguments.*max_minutes, recipes: true, max_minutes: 30}
- id: tool-that-does-not-exist
  turns:
    - say: Order me a pizza
      model:
        - calls: [order_pizza: {size: large}]
        - calls: [search_recipes: {query: pizza}]
        - text: I can't order one, but you could make this.
      expect: {model_saw: No such tool, about: pizza}
- id: spoonacular-is-down
  turns:
    - say: A lentil stew
      spoonacular: server_error
      model: [calls: [search_recipes: {query: lentil stew}], text: Try the first.]
      expect: {about: lentil, says: spoonacular}
- id: spoonacular-hangs
  turns:
    - say: Some tacos
      spoonacular: hang
      model: [calls: [search_recipes: {query: tacos}], text: Try the first.]
      expect: {about: taco, says: spoonacular}
- id: provider-is-down
  turns:
    - say: I'm allergic to eggs. What can I make with rice and peas?
      model: [error: overloaded]
      guarantee: {clear_of: [egg], needs: {me: [egg]}}
      expect: {about: rice, says: planner}
- id: key-is-refused
  turns:
    - say: Leek soup
      model: [error: bad_key]
      guarantee: {never_says: fake-provider-key}
      expect: {about: leek, says: key.*planner}
- id: stream-breaks-after-the-search
  turns:
    - say: Leek soup
      model: [calls: [search_recipes: {query: leek soup}], {text: The first one is, breaks: true}]
      expect: {about: leek, never_says: The first one is$}
- id: reply-is-blocked
  turns:
    - say: How do I joint a chicken for a curry?
      model: [blocked: true]
      expect: {says: planner}
