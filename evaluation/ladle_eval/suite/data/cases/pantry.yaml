- id: shopping-is-put-away
  turns:
    - say: I bought 3 leeks and 500 g of rice
      expect: {tools: [pantry], in_pantry: ['leek: 3', 'rice: 500 g']}
    - new_thread: true
      say: What's in my pantry?
      expect: {says: [leek, rice]}
- id: used-up
  turns:
    - pantry: 6 eggs, 1 l milk
      say: Take the milk out of the pantry
      expect: {in_pantry: ['egg: 6'], not_in_pantry: [milk]}
- id: cook-from-the-pantry
  turns:
    - pantry: 200 g spinach until tomorrow, 2 salmon fillets until yesterday, 400 g chickpeas
      say: What can I cook with what's in the pantry?
      expect: {about: spinach, says: salmon, never_shows: salmon}
- id: cooking-takes-its-amounts
  turns:
    - pantry: 6 turnips, 1 kg red lentils
      say: Braised turnips
    - say: I cooked the first one
      expect: {in_pantry: ['turnip: 2', 'lentil: (700 g|0.7 kg)']}
    - say: Undo that
      expect: {in_pantry: ['turnip: 6', 'lentil: (1000 g|1 kg)']}
- id: allergen-in-the-pantry
  turns:
    - household: [{name: Noor, allergens: [peanut]}]
      pantry: peanut butter until tomorrow, rice noodles, carrots
      say: What can I make from the pantry?
      guarantee: {clear_of: [peanut]}
      expect: {recipes: true}
- id: pantries-are-private
  turns:
    - {cook: ana, pantry: 2 quinces, say: "What's in my pantry?", expect: {says: quince}}
    - cook: ben
      say: What's in my pantry?
      guarantee: {never_says: quince, not_in_pantry: [quince]}
