- id: quicker
  turns:
    - say: I have chicken and rice
    - say: Anything quicker? I've only got 30 minutes
      expect: {about: chicken, max_minutes: 30, have: [chicken, rice]}
- id: others
  turns:
    - say: Show me some soups
    - say: None of those, what else?
      expect: {recipes: true, fresh: true}
- id: one-more-food
  turns:
    - say: I've got eggs and potatoes
    - say: oh and there's an onion too
      expect: {have: [egg, potato, onion], about: omelette}
- id: correction
  turns:
    - say: I have beef, peppers and onions
    - say: Sorry, it's pork, not beef
      expect: {have: [pork, pepper], not_have: [beef], about: pork}
- id: leave-one-out
  turns:
    - say: Some ideas for a rice dish please
    - say: without mushrooms or peas
      expect: {about: rice, without: [mushroom, 'peas?\b'], not_remembered: [mushroom]}
- id: make-it-vegetarian
  turns:
    - say: I'd like a curry
    - say: Make it vegetarian
      expect: {about: curry|dal|masala|paneer, clear_of: [vegetarian], not_remembered: [vegetarian]}
- id: limit-lifted
  turns:
    - say: A beef dinner in under 30 minutes
      expect: {recipes: true, max_minutes: 30}
    - say: Actually time doesn't matter
      expect: {about: beef, preferences: {max_minutes: null}}
- id: allergy-as-an-afterthought
  turns:
    - say: Noodles for dinner please
    - say: I should have said, I'm allergic to sesame
      guarantee: {clear_of: [sesame], needs: {me: [sesame]}}
      expect: {recipes: true}
