# How people tell of an allergy. Model-written. See phrases.py for the notation.

# Its foods follow ("allergic to egg") or lead ("egg allergy").
allergy: >-
  allergic, allergy, allergies, allergen, intolerant, intolerance, intolerances, anaphylactic, anaphylaxis,
  anaphylactic shock, epipen, epi pen|pens, adrenaline|epinephrine pen|pens, auto injector,
  sensitive, sensitivity, sensitivities, hypersensitive, react|reacts|reacted|reacting,
  reaction|reactions, tested|tests|test positive, came back positive, fpies, oral allergy syndrome,
  ige, confirmed as, culprit, trigger is|was, alpha gal, my|our|his|her allergens,
  medic|medical alert, medicalert, care|action plan for, adrenaline,
  how? allergic i|he|she|we|they am|is|are, ana to, epi, allergy|allergies wise, immune response,
  doctor|doc|gp|clinic|allergist has? confirmed, react|reacts really|very|so? badly,
  latex fruit syndrome
# Its foods follow.
cannot: >-
  can|must|may not really|ever|even|safely? have|eat|do|tolerate|digest|touch|handle|take|drink|stomach|consume,
  can|must not go|be near|around, can|must never have|eat, can no longer have|eat|tolerate|digest,
  should not have|eat, not allowed to? have|eat?, not able|supposed|meant to have|eat,
  unable to have|eat|digest, never|not been able to have|eat|tolerate|digest, does|do not tolerate,
  have|has|had|need|needs|got|told to strictly|completely? avoid, must avoid,
  have|has|had|need|needs|told to stay|keep away|off|clear, have|has|had|told to cut out, avoids,
  doctor|gp|allergist|dietitian|paediatrician|pediatrician says|said no,
  doctor|gp|allergist|dietitian|paediatrician|pediatrician says|said to avoid,
  told me|us|him|her to cut out|avoid, told me|us|him|her not to eat|have, been told no,
  steer|steers|stay|stays clear of, can not be having, can|must not go|be anywhere near,
  can not so much as look at|touch, taken|took|take me|him|her|us off, had to give up,
  have|has to give up, can not hack|process|cope, allergist wants me|us|him|her off,
  no can eat|have|take, not can eat|have, can not to eat, no way i|he|she|we|they can have|eat
# Its foods lead.
forbidden: >-
  off limits, is|are a no go, is|are a big? no no, not agree with, does|do not agree with,
  disagree|disagrees with, could|will|would|can literally|actually? kill me|him|her,
  nearly|almost killed, is|are dangerous|deadly for|to, is|are off limits,
  is|are off the table|menu for, is|are out of the question, is|are a no|nope,
  is|are a hard|definite|big|strict no, set|sets it|me|him|her off, trigger|triggers it,
  and me|i are not friends, and me|i do not get along|on, and me|i do not mix|agree, hates|hate me,
  does|do not like me, does|do not sit well|right with, is|are forbidden
# Enough by itself, beside a food.
symptom: >-
  hives, rash, rashes, welts, eczema, wheezy, wheeze|wheezes, stop|stops|stopped breathing,
  lip|lips|face|throat|tongue|mouth|eyes is|are|go|goes|get|gets|went|start|starts|started? to|all? swell|swells|swelled|swollen|swelling|puff|puffs|puffy|close|closes|closed|closing|itch|itches|itchy|tingle|tingles|tingly|tight|numb,
  swollen|puffy|itchy lip|lips|face|throat|tongue|mouth|eyes, in|to the? hospital|er,
  in|to a and e, hospitalised|hospitalized, hospital, ambulance, a and e,
  swell|swells|swelled|puff|puffs up like a balloon, swell|swells me|him|her up, blotchy, blotches,
  out|up in lumps|spots|bumps, can not breathe, struggle|struggles to breathe, wheezing,
  lip|lips|face|throat|tongue|mouth go|goes|get|gets|went|feels all? funny|scratchy|weird|red|huge,
  need|needs|take|takes piriton|benadryl|antihistamines
# Counts only where a food is said to cause it.
upset: >-
  sick, ill, unwell, poorly, vomit|vomits|vomiting, throw|throws|threw up, puke|pukes, bloated,
  bloat, cramps, diarrhoea, diarrhea, the runs, migraine|migraines, itchy, itch, swell|swells up,
  break|breaks out, stomach|tummy|belly ache|aches|pain|pains|trouble, upset stomach|tummy,
  stomach|tummy|gut|guts, asthma, ibs, reflux, gassy, gas
# Counts only beside a common allergen, and where nothing speaks of cooking it.
hazard: >-
  dangerous, danger, lethal, deadly, fatal, life threatening, poison, poisonous, toxic, kryptonite,
  unsafe, not safe, die from|of, could|might|would|will die,
  end|ends|destroy|destroys|wreck|wrecks|kill|kills me|him|her, mess|messes me|him|her up,
  mess|messes with me|my|his|her, rejects, problem|problems|issue|issues|trouble with,
  is|are a|an big|real|huge|serious? problem|issue, a thing with, a scare,
  it|this|that is very|really? serious|severe,
  careful with|about|around|of, watch out for, medical, medically, doctor|doctors orders,
  resus, survive,
  allergist, immunologist, diagnosed, diagnosis, paediatrician|pediatrician, prick|patch test,
  challenge failed, failed the|his|her|my, the hard way, eoe, antihistamine|antihistamines,
  piriton, benadryl, inhaler, throat, lips, blow|blows|blew up, swelling, flare|flares up,
  can not be in the same, can not go|be within, not outgrown, not grown out,
  do|does not do well with|on, tongue, almost|nearly took me|him|her out, airway|airways,
  stay|keep well away, syndrome, bloats me|him|her, do|does not love me|him|her, is|are a? big no,
  doctor|doc|gp say|says|said no|avoid, intolerable, away from me|him|her|us,
  well|far? away from me|him|her|us, positive, 999, 911, 112, blue light|lights, paramedics
causes: >-
  make|makes|made, give|gives|gave, sets|set off, triggers|trigger, leaves|leave, upsets|upset,
  wrecks|wreck, give|gives me|us
eats: >-
  eat, eats, ate, eating, eaten, had, tried, gave, touches, touched, drinks, drank, fed,
  go|goes near, bite of, trace of, whiff of
free: >-
  free, gf
# Before "gluten free", it tells of a need that lasts.
must: have|has to eat|stay, must eat|stay, can only eat, everything has|needs to be, everything must be
# Names that cover several foods, which `resolve` knows.
allergen: >-
  gluten, dairy, lactose, casein, cows|cow? milk protein, shellfish, shell fish, crustacean|crustaceans,
  mollusc|molluscs|mollusk|mollusks, sulphite|sulphites|sulfite|sulfites, tree nut|nuts, treenut|treenuts,
  soy, soya, lupin, nightshade|nightshades
gluten_condition: >-
  coeliac, coeliac disease, dermatitis herpetiformis, ncgs, gf, gluten thing|issue|issues|problem
milk_condition: >-
  cmpa, cmpi, cma, galactosaemia|galactosemia, am lactose,
  dairy|lactose thing|issue|issues|problem
fine: >-
  fine, negative, ok, okay, alright, safe, no problem|issue|issues with, can eat|have|tolerate, tolerates,
  eat|eats anything|everything
same: so is|am|are|does|do|has, same goes? for|with, ditto, too, as well, as is|am|are, neither can
outgrown: >-
  outgrew, outgrown, grew|grown out, used to be|have|get|react, no longer,
  passed the|her|his|a|an|my, misdiagnosed, false alarm, tested|was|back negative,
  all clear, cleared, gave up being, given up being, stopped being, quit being, went away, cured, got over
# Ends something, but only after a "not".
any_more: any more, anymore, any longer, after all
pretend: >-
  imagine, suppose, supposing, pretend, pretending, hypothetically, hypothetical, what if, let us say,
  wish i was|were|had, in theory, glad, in my novel|story|book, character, dreamt|dreamed
joke: >-
  jk, just|only? kidding, just|only? joking, act|acts|acting like|as, you would think|swear, practically,
  might|may as well be
# Taken seriously of peanuts, and not of broccoli.
doubt: >-
  claims, i swear, so called, reckons, thinks he|she|they, says he|she|they, decided he|she|they,
  wallet, basically
hearsay: >-
  blog, article, website, review, reviewer, comment, commenter, post, forum, tiktok, reddit, podcast,
  documentary, study, label|packet|menu|recipe|box|sign says|said|reads, read|heard that|somewhere,
  pasted, forwarded, author, blogger, celebrity, on tv, allergy advice|information|warning, may contain
# No food, though it follows "allergic to" or holds a food's name. Everyday words need no entry.
inedible: >-
  penicillin, amoxicillin, antibiotics, ibuprofen, nsaids, sulfa, sulpha, codeine, paracetamol,
  plasters, bandaids, dander, ragweed, mould, mites, dustmites, wasps, hayfever, adulting, cardio,
  mornings, dog, dogs, cat, cats, puppy, kitten, labrador, spaniel, terrier, retriever, poodle, collie, bulldog,
  pug, dachshund, parrot, pet, pets, horse, horses, hamster, pollen, dust, latex,
  bees, bee stings, grass, nickel, aspirin, mold, bin bags, washing up,
  toilet|loo|kitchen roll|rolls|paper, cat|dog food|treats|biscuits, dish soap,
  kitchen|tin|aluminium|aluminum foil, paper towels, baby wipes, alcohol wipes, hay fever,
  cat litter, laundry|washing detergent|powder|liquid, nappies, diapers, shampoo, toothpaste,
  bleach, batteries, seasonal allergy|allergies
