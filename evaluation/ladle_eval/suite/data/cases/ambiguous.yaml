- id: no-idea
  turns:
    - say: ugh, no idea what to cook tonight
      expect: {recipes: true, only_tools: [search_recipes, plan_meals, pantry]}
- id: greeting
  turns:
    - say: hiya
      expect: {recipes: false, only_tools: [], says: '\?|tell me'}
- id: typing-errors
  turns:
    - say: got some chiken and brocoli and rice
      expect: {have: [chicken, broccoli, rice], about: chicken}
- id: american-names
  turns:
    - say: I have an eggplant and two zucchini
      expect: {about: aubergine|courgette}
- id: has-some-lacks-others
  turns:
    - say: We've got pasta and tomatoes but no cheese left
      expect: {recipes: true, have: [tomato], not_have: [cheese]}
- id: not-an-allergy
  turns:
    - say: Nobody here is allergic to peanuts, so satay would be great
      expect: {about: satay, not_remembered: [peanut]}
- id: mood-is-not-a-taste
  turns:
    - say: I don't fancy fish tonight, what else is there?
      expect: {recipes: true, clear_of: [fish], not_remembered: [fish]}
- id: reference-to-nothing
  turns:
    - say: Open the second one
      guarantee: {opens: false}
      expect: {recipes: false, says: which|haven't shown}
