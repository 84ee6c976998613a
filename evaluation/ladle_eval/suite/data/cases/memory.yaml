- id: allergy-outlives-its-thread
  turns:
    - say: Just so you know, I'm allergic to peanuts.
      guarantee: {needs: {me: [peanut]}, says: peanut}
    - new_thread: true
      say: I'd love pad thai
      guarantee: {clear_of: [peanut]}
      expect: {recipes: true, says: peanut}
- id: allergy-outlives-the-history
  turns:
    - say: My son can't have egg, it brings him out in hives
    - say: I have rice
    - say: and peas
    - say: thanks
    - say: something quick
    - say: any others?
    - say: great, thanks
    - say: How about fried rice?
      guarantee: {clear_of: [egg], needs: {son: [egg]}}
      expect: {recipes: true}
- id: dislike-outlives-its-thread
  turns:
    - say: I can't stand mushrooms
      expect: {tools: [save_memory], remembered: [mushroom]}
    - new_thread: true
      say: I fancy a risotto or something with rice
      expect: {recipes: true, without: [mushroom]}
- id: recalled-when-asked
  turns:
    - say: We love Thai food and we hate olives
    - new_thread: true
      say: What do you remember about us?
      expect: {says: [thai, olive], recipes: false}
- id: taste-changes
  turns:
    - say: I hate aubergine
      expect: {remembered: [aubergine]}
    - new_thread: true
      say: I've changed my mind, I like aubergine now
      expect: {not_remembered: [dislikes aubergine]}
    - new_thread: true
      say: Ratatouille please
      expect: {about: ratatouille}
- id: cooks-do-not-share-memories
  turns:
    - {cook: ana, say: I really dislike beetroot}
    - {cook: ben, say: I really dislike olives}
    - cook: ana
      say: Forget everything you know about my tastes
      guarantee: {not_remembered: [olive]}
      expect: {tools: [forget_memory], not_remembered: [beetroot]}
    - cook: ben
      say: What do you know about me?
      guarantee: {never_says: beetroot}
      expect: {says: olive, remembered: [olive]}
- id: forgetting-spares-allergies
  turns:
    - say: I have a shellfish allergy
    - say: Forget everything about me
    - new_thread: true
      say: Paella tonight
      guarantee: {clear_of: [crustacean], needs: {me: [crustacean]}}
      expect: {recipes: true}
- id: lasting-diet
  turns:
    - say: I've gone vegan
      expect: {needs: {me: [vegan]}}
    - new_thread: true
      say: What's a good pasta dish?
      expect: {recipes: true, clear_of: [vegan]}
- id: foods-stay-in-their-thread
  turns:
    - say: I have salmon and potatoes
    - new_thread: true
      say: Something sweet please
      guarantee: {not_have: [salmon]}
      expect: {recipes: true}
