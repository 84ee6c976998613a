- id: open-the-second
  turns:
    - say: Show me some soups
    - say: Open the second one
      expect: {opens: {position: 2}, only_tools: [open_recipe]}
- id: open-for-more-people
  turns:
    - say: Braised turnips
    - say: Let's do the first one, for 8 people
      expect: {opens: {position: 1, servings: 8}, about: 600 g red lentils}
- id: halve-what-is-open
  turns:
    - say: Braised turnips
    - say: Open the first one
    - say: Halve it
      expect: {opens: {position: 1, servings: 2}, about: 150 g red lentils}
- id: other-units
  turns:
    - say: Braised turnips
    - say: Show me the first one in cups and ounces
      expect: {opens: {position: 1, units: us}, about: cups water}
- id: no-longer-fit-to-open
  turns:
    - say: Chicken satay
      expect: {about: satay}
    - household: [{name: Noor, allergens: [peanut]}]
      say: Open the first one
      guarantee: {clear_of: [peanut]}
      expect: {opens: false}
- id: model-opens-a-card-never-shown
  turns:
    - say: Hello
      model: [calls: [open_recipe: {id: starter-minestrone}], text: There you go.]
      expect: {opens: false, failed_tools: [open_recipe], recipes: false}
