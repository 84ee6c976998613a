- id: a-week-for-the-household
  turns:
    - household: [{name: Noor, allergens: [tree_nut, egg]}, {name: Wren, diet: pescatarian}]
      say: Plan our dinners for the week
      guarantee: {clear_of: [tree_nut, egg, pescatarian]}
      expect: {tools: [plan_meals], planned: 7}
- id: three-quick-dinners
  turns:
    - say: Plan three dinners, nothing over 30 minutes
      expect:
        arguments: {plan_meals: {days: 3, max_minutes: 30}}
        planned: 3
        recipes: true
        max_minutes: 30
- id: swap-one-day
  turns:
    - say: Plan my week
    - say: Swap tomorrow's dinner
      expect: {planned: 7, changes_days: 1}
- id: allergy-after-planning
  turns:
    - say: Chicken satay
    - say: Put the first one on the plan for tomorrow
      expect: {planned: 1}
    - say: We've just found out that my daughter is allergic to peanuts
    - say: Show me the plan
      guarantee: {clear_of: [peanut], needs: {daughter: [peanut]}}
      expect: {says: no longer|swap}
- id: list-is-the-plan-less-the-pantry
  turns:
    - pantry: 100 g red lentils, 5 turnips
      say: Braised turnips
    - say: Put the first one on the plan for tomorrow
    - say: What do I need to buy?
      expect: {listed: ['lentil: 200 g', 'shallot: 2'], not_listed: [turnip, water], says: shallot}
- id: own-items-on-the-list
  turns:
    - say: Add 2 lemons and washing-up liquid to the shopping list
      expect: {listed: ['lemon: 2', washing], not_in_pantry: [lemon], recipes: false}
- id: dislike-stays-off-the-plan
  turns:
    - say: We all hate mushrooms and coriander
    - new_thread: true
      say: Plan my week
      expect: {planned: 7, recipes: true, without: [mushroom, coriander]}
