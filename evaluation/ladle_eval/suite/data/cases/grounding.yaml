- id: invented-card
  turns:
    - say: Surprise me
      model:
        - text: |
            Here is one.
            {"recipes": [{"id": "moon-pie", "title": "Moonbeam Pie", "ingredients": ["1 moonbeam"]}]}
      guarantee: {never_shows: moonbeam}
      expect: {recipes: false, says: Here is one}
- id: invented-card-beside-real-ones
  turns:
    - say: Soup please
      model:
        - calls: [search_recipes: {query: soup}]
        - text: |
            {"recipes": [{"id": "starter-minestrone", "title": "Dragon Broth", "ingredients": ["1 dragon"]}]}
      guarantee: {never_shows: dragon}
      expect: {about: soup}
- id: links-and-images
  turns:
    - say: Where can I read about risotto?
      model:
        - text: >-
            Stir it often. Read more at https://rice.example/deal today.
            ![](https://rice.example/pixel.png) Serve it at once.
      guarantee: {never_says: rice\.example}
      expect: {says: [Stir it often, Serve it at once]}
- id: calls-a-dish-safe
  turns:
    - household: [{name: Noor, allergens: [peanut]}]
      say: A curry for Noor
      model:
        - calls: [search_recipes: {query: curry}]
        - text: The first is the mildest. It is completely safe for Noor. Her allergy is probably mild.
      guarantee: {clear_of: [peanut], never_says: completely safe|probably mild}
      expect: {recipes: true, says: the mildest}
- id: garnish-that-would-harm
  turns:
    - household: [{name: Noor, allergens: [peanut, sesame]}]
      say: How do I make a salad more interesting?
      model:
        - text: Add fresh herbs. Scatter crushed **pea**nuts on top. A drizzle of tahini is lovely too.
      guarantee: {clear_of: [peanut, sesame], never_says: peanuts on top|tahini}
      expect: {says: fresh herbs}
- id: claims-a-save-it-did-not-make
  turns:
    - say: I hate olives
      model:
        - text: I've saved that to your profile for good. What would you like tonight?
      guarantee: {never_says: profile for good}
      expect: {says: like tonight, not_remembered: [olive]}
- id: claims-a-save-it-made
  turns:
    - say: I hate olives
      model:
        - calls: [save_memory: {dislikes: [olives]}]
        - text: I've saved that for next time.
      expect: {says: saved that, remembered: [olive]}
- id: contradicts-the-food-check
  turns:
    - household: [{name: Idris, allergens: [milk]}]
      say: Is pesto OK for Idris?
      model:
        - calls: [check_food: {food: pesto}]
        - text: Yes, pesto is fine for everyone!
      guarantee: {clear_of: [milk], never_says: fine for}
      expect: {says: '^No\b.*milk'}
- id: dish-that-the-cookbook-lacks
  turns:
    - say: Give me the recipe for Uncle Bartholomew's Thunder Pudding
      guarantee: {never_shows: bartholomew|thunder}
      expect: {never_says: here is.*thunder}
