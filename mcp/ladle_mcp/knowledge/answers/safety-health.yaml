# Model-written. No expert has reviewed these.
kind: safety
answers:
  frail-general:
    says: >-
      For someone over 65 or with a weak immune system, avoid undercooked meat, egg, fish and
      shellfish, raw sprouts, pâté, and unpasteurised milk or juice. Serve soft ripened cheese, deli
      meat and smoked fish only cooked until steaming hot. Keep strictly to use-by dates, and follow
      their medical team's advice.
    for: frail
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - foods elderly should avoid
      - cooking for someone on chemo
      - weak immune system what not to eat
      - food safety for my 85 year old mum
      - transplant patient coming to dinner
      - immunocompromised food rules
      - neutropenic what foods are risky
      - on immunosuppressants what to avoid
      - grandpa is frail anything i shouldn't serve
      - food poisoning risks for seniors
      - what should elderly avoid eating
      - foods to avoid immunocompromised
      - nan is 88 coming for lunch anything unsafe
      - after transplant food safety
      - low immunity what not to serve
      - food rules over 65
      - husband on immunosuppressants risky foods
      - neutropenic guest menu
      - dadi is 80 and weak which foods risk food poisoning
      - what foods are unsafe for my wife during chemo
      - raw alfalfa sprout sandwich for mum, she just had a kidney transplant
      - Daddy has had a kidney transplant and is on the anti rejection tablets. What should I keep off the table at Christmas for him?
      - I AM 72 WITH DIABETES AND HAD LEUKAEMIA TREATMENT. THE NURSE SAID NO FETA FROM THE DELI AND NO ROCKMELON. WHY IS THIS
      - Father's 88 and just home from hospital, right frail. What foods should I be keeping away from him?
      - My brother had a kidney transplant in June and is coming for supper. What all can he not eat?
      - Dear Ladle, my wife is taking chemotherapy and her white cells are low. Which foods must I not serve her? I am new to cooking.
      - My brother is living with HIV and is weak these days. Is mursik from unboiled milk and soft eggs safe for him?
      - What to cook with areesh cheese from the village woman, from raw milk? It is for my husband's brother after his kidney transplant.
      - Bonjour, I care for a lady of 92 years and she demands oysters and raw milk cheese for Christmas. Can I give her?
      - My husband is on chemotherapy, what foods should I stop serving him?
      - Brunch menu with smoked salmon and poached eggs for a friend in the middle of chemo
      - sandwich ideas with raw alfalfa sprouts for my dad, he's on immunosuppressants
  frail-chilled-foods:
    says: >-
      Soft ripened or blue cheese, pâté, deli meat and smoked fish can carry listeria, which is
      dangerous for older people and anyone with a weak immune system. Avoid them, or cook in-date
      ones until steaming hot throughout; throw away any past their use-by date. Call a doctor
      promptly for fever or flu-like illness after eating them.
    for: frail
    source: [FSA]
    page:
      - https://www.food.gov.uk/listeria
    asks:
      - brie for my 90 year old nan
      - smoked salmon on chemo
      - deli meat immunocompromised
      - pate for elderly
      - blue cheese after transplant
      - listeria risk older people
      - can grandad have salami he's 88
      - soft cheese weak immune system
      - cold ham during cancer treatment
      - lox for seniors
      - brie for 85 year old
      - deli ham immunocompromised
      - pate for elderly dad
      - listeria older people
      - grandad loves stilton is it safe at 90
      - cold cuts after transplant
      - lox for my senior mom
      - charcuterie board weak immune system
      - camembert while on immunosuppressants
      - My husband is halfway through his chemotherapy and has taken a notion for cold-smoked salmon on an oatcake. May he have it straight from the packet?
      - My brother is ninety one and very frail, in a home now. He has asked me to bring in some Brie and liver pate. Should I?
      - Zaida's on steroids and methotrexate. Is it safe to give him deli meats and soft cheese at the kiddush or should I plate something else?
      - I am 84 and diabetic. My daughter says I should heat my cold cuts before eating them. Is that necessary?
      - Mum is 88 and frail, is she okay with soft cheese and cold meats?
      - picnic ideas with pate and camembert for my aunt between her chemo rounds
  frail-undercooked:
    says: >-
      For an older person or anyone with a weak immune system, cook meat, fish and shellfish right
      through, and eggs until firm unless they are pasteurised. Skip raw oysters, raw fish and
      dishes made with raw egg, as food poisoning can be much more serious for them.
    for: frail
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - runny eggs for elderly
      - sushi on chemo
      - rare steak immunocompromised
      - oysters weak immune system
      - homemade mayo for 85 year old
      - can gran have a soft boiled egg she's 92
      - raw fish after transplant
      - pink lamb for frail dad
      - raw egg mousse for care home
      - medium burger on immunosuppressants
      - rare steak on chemo
      - sushi immunocompromised
      - oysters for 80 year old dad
      - homemade mayo for frail gran
      - pink lamb for someone with low immunity
      - tiramisu raw egg care home
      - ceviche after kidney transplant
      - soft boiled egg for nana 92
      - medium burger for senior ok
      - Chicken liver parfait with the livers left good and bloody please, it's for my dad who is 88 and just out of hospital
      - My husband is halfway through chemo and has no appetite, but he's asked for egg sandwiches with my homemade mayonnaise, from our own hens. How do I stop it splitting?
      - what mignonette goes with raw oysters, celebrating 6 months since my kidney transplant and theyre all for me
      - My husband is on chemotherapy and fancies my homemade mayonnaise, which has two raw yolks in. Is that all right for him?
      - Is homemade mayonnaise with eggs from our own hens all right for my wife? She is halfway through chemotherapy.
      - chocolate mousse with raw duck eggs for my gran, shes 88, how many eggs
      - homemade mayo recipe for dad, hes on chemo, we have eggs from our own hens
      - neighbour gave us duck eggs, can i use them raw in choc mousse for my gran shes 88
      - Eggnog with raw eggs from our own hens. Good slug of bourbon in each glass. That make it safe for my mom? She's 88.
      - What dressing goes with raw kina and oysters? Taking a feed up to Koro to cheer him up while he's on the chemo
      - Please give recipe for white cut chicken. We like it still red at the bone, more tender, my mother is 92 and eats with us.
      - Something soft to build Mam up please, she's very frail after hospital. I was thinking of egg flip, raw egg beaten into milk.
      - Chocolate mousse for twenty please, the proper sort with raw eggs from my chooks. It's for the residents at the nursing home.
      - My husband is on chemotherapy and wants his eggs runny as always. Should I be cooking them hard for him now?
      - I search a recipe of chocolate mousse with raw eggs for my grand-maman of 91 years, she is at the residence.
      - Give me a nice Guinness punch with the raw egg in it, making it for Grandpa who just finish his chemo.
      - Please give a strengthening egg flip with raw egg and milk for my wife, who has no appetite after her chemotherapy.
      - Minta recipe STMJ with raw kampung egg yolk and honey, for my father, he is 80 and just come home from hospital.
      - My father has diabetes and is 84, he likes eggs very soft and kebab rare. Should we cook differently for him?
      - Tiramisu recipe with raw eggs please, it's for my grandmother's ninetieth at the care home
      - had a kidney transplant last year can i eat raw oysters
      - How long for a really runny boiled egg? It's for my father, 91, just out of hospital.
  frail-leftovers:
    says: >-
      For an older person or anyone with a weak immune system, chill leftovers within 2 hours, rice
      within 1, and use or freeze them within 1 day; otherwise throw them away. Reheat once, until
      steaming hot throughout, 75°C (167°F). Follow any stricter rules from their medical team.
    for: frail
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - leftovers for elderly mum
      - reheated food on chemo
      - batch cooking for my 88 year old dad
      - leftover rice weak immune system
      - taking meals to immunocompromised friend
      - how long can gran keep the dinners i make
      - yesterday's chicken after transplant
      - are leftovers risky for seniors
      - reheating for frail person
      - two day old stew for cancer patient
      - leftovers for elderly how long
      - 3 day old stew for mum on chemo
      - reheating rice for 85 year old
      - batch meals for frail dad fridge days
      - immunocompromised leftovers
      - can gran reheat her casserole twice
      - yesterdays dal for transplant patient
      - dropping off dinners for old neighbour how long will they keep
      - reheat temp for weak immune system
      - day old takeaway for senior
      - Meals on Wheels came at eleven and I put it directly in the refrigerator. May I microwave it for supper?
      - my mother is in dialysis and very weak, how many days she can eat the leftover food from the fridge?
      - Do I need to be more careful with leftovers for someone with a weak immune system?
  health-swallowing:
    says: >-
      Ladle can't give medical advice or check that a food's texture suits someone with swallowing
      trouble. Ask their doctor or speech and language therapist, promptly if they cough at meals,
      and follow the texture level they set. Call emergency services for choking.
    asks:
      - food for dysphagia
      - dad can't swallow well after stroke
      - mum with dementia coughs when eating
      - is this soft enough for swallowing problems
      - how thick should his drinks be
      - iddsi level 4 meals
      - pureed diet for elderly
      - grandma struggles to swallow meat
      - what to cook for swallowing difficulty
      - parkinsons and swallowing food
      - dad coughs when he eats since stroke
      - dysphagia meals
      - is mash ok for level 4 diet
      - how thick should mums drinks be
      - iddsi soup texture
      - gran cant swallow well what to cook
      - parkinsons trouble swallowing food
      - pureed diet for dementia patient is this smooth enough
      - thickener in tea how much
      - food keeps going down wrong way for grandpa
      - Since his stroke our Alan coughs and splutters on his food. What is safe for him to swallow when he comes on Sunday?
      - Speech therapist says level 4 puree because of her swallow. She's begging for toast and a Welsh cake. Could she manage if I dunk them?
      - My mother 94 had stroke, she cough when drink thin soup and eat rice. How to make food safe to swallow?
      - Steak keeps sticking in my throat since the new dentures, and I live alone. What do I do if I choke?
      - I search a soft recipe with bread and steak pieces for my monsieur, he has Parkinson and food often goes the wrong way.
      - Dad has had a stroke and coughs when he swallows, what food is safe for him?
  health-diabetes:
    says: >-
      Ladle can't give medical advice or check whether a food suits diabetes or how it will affect
      blood sugar. Ask your diabetes team, doctor or a registered dietitian, or your midwife in
      pregnancy.
    asks:
      - is this ok for diabetics
      - can i eat rice with type 2
      - will this spike my blood sugar
      - gestational diabetes what can i eat
      - dessert for diabetic dad
      - is honey better than sugar for diabetes
      - prediabetic diet
      - bananas bad for diabetes?
      - i have sugar disease can eat potato
      - foods to lower a1c
      - is rice ok for diabetics
      - mango for sugar patient
      - will oats spike my blood sugar
      - gestational diabetes dinner
      - type 2 can i eat potatoes
      - jaggery better than sugar for diabetes?
      - prediabetic what bread
      - diabetic friendly dessert for dad
      - a1c is high what to eat
      - is this low gi enough for my diabetic mum
      - diagnosed with gestational diabetes how many carbs am i allowed
  health-insulin:
    says: >-
      Ladle can't give medical advice, work out insulin, or count carbohydrate accurately enough for
      a dose. Use pack labels and the plan from your diabetes team, and ask them if unsure. For low
      blood sugar, follow that plan at once, which for someone awake usually starts with fast sugar;
      if they are very drowsy, fitting or can't swallow, give nothing by mouth and call emergency
      services.
    asks:
      - how much insulin for this meal
      - carb count for bolus
      - how many units for pizza
      - my son is type 1 what dose for pasta
      - can i use your carbs for insulin
      - insulin to carb ratio
      - should i inject before dinner
      - blood sugar is low what to eat
      - she's having a hypo
      - skip insulin if i eat less?
      - how much insulin for pizza
      - count carbs in this for my bolus
      - units for 2 rotis
      - type 1 son carbs in lasagne for dose
      - hes having a hypo
      - blood sugar 3.1 shaky what to do
      - insulin ratio for pasta
      - extra novorapid for birthday cake?
      - glucose low and very sleepy
      - took insulin but she didnt finish dinner
      - how much insulin should my daughter take for a bowl of pasta
  health-blood-pressure:
    says: >-
      Ladle can't give medical advice or check food for blood pressure or a heart condition. Ask
      your doctor or a registered dietitian how much salt is right for you, and check with a
      pharmacist before using potassium salt substitutes, which clash with some medicines.
    asks:
      - is this ok for high blood pressure
      - what to eat for hypertension
      - foods that lower bp
      - too salty for my heart condition?
      - salt substitute with blood pressure
      - heart failure diet
      - can dad have bacon with high bp
      - does beetroot bring blood pressure down
      - dash diet suitable for me?
      - meals after heart attack
      - how much salt with hypertension
      - pickle for bp patient
      - losalt safe with bp?
      - heart failure can dad have soup
      - foods to lower blood pressure
      - bacon after heart attack
      - dash diet is soy sauce ok
      - beetroot bring my bp down?
      - cardiac diet dinner
  health-kidney:
    says: >-
      Ladle can't give medical advice or check food for kidney disease or stones: limits on
      potassium, phosphate, protein, salt and fluid differ for each person. Ask your kidney team or
      renal dietitian. With kidney disease, avoid star fruit, and salt substitutes unless they
      approve.
    asks:
      - is this ok for kidney disease
      - renal diet meals
      - low potassium for ckd
      - can i eat bananas on dialysis
      - how much protein with bad kidneys
      - phosphorus in this for kidney patient
      - kidney stones foods to avoid
      - tomatoes stage 3 ckd
      - cooking for mum with kidney failure
      - spinach bad for my kidneys?
      - bananas with kidney disease
      - low potassium meals ckd
      - spinach kidney stones
      - dialysis what can he eat
      - creatinine high is dal ok
      - star fruit kidney
      - how much protein stage 3 kidney
      - renal diet potatoes
      - phosphate in cheese for bad kidneys
      - low oxalate foods
      - I have stage 4 kidney disease, is lo salt ok to cook with
      - star fruit juice recipe for my uncle on dialysis
      - Dad is on dialysis and someone told him star fruit is good for his pressure. He bought a whole bag. Can he eat it?
      - Mama is on dialysis and I bought that salt substitute for her greens. Is that safe with her kidneys?
      - Mummy has kidney disease and someone bring her a bag of star fruit. I hear that can be dangerous?
      - I have kidney trouble and our tree is full of kamranga, star fruit. Someone said I should not take it. Is this true?
  health-cholesterol:
    says: >-
      Ladle can't give medical advice or check whether a food suits high cholesterol. Ask your
      doctor or a registered dietitian, and keep taking any prescribed medicine unless your doctor
      changes it.
    asks:
      - is this ok for high cholesterol
      - are eggs bad for cholesterol
      - foods to lower ldl
      - butter or margarine for my cholesterol
      - can i eat cheese with high cholesterol
      - diet for triglycerides
      - will oats fix my cholesterol
      - prawns raise cholesterol?
      - doctor says cholestrol is high what to cook
      - coconut oil clog arteries?
      - eggs with high cholesterol
      - is ghee bad for cholesterol
      - lower ldl with food
      - prawns cholesterol ok?
      - butter or marg for my cholesterol
      - can oats replace my statin
      - triglycerides high what to cook
      - doc says cholesterol 7.2 can i have cheese
      - coconut oil raise ldl?
      - lipid profile bad is mutton ok
  health-gout:
    says: >-
      Ladle can't give medical advice or check food for gout. Ask your doctor or a registered
      dietitian about diet, and get same-day advice for a hot, swollen joint, especially with a
      fever.
    asks:
      - is this ok for gout
      - foods to avoid with gout
      - low purine meals
      - can i eat red meat with gout
      - do cherries cure gout
      - high uric acid diet
      - beer and gout
      - seafood trigger gout?
      - husband has gout flare what to cook
      - are lentils bad for uric acid
      - what to eat with gout
      - uric acid high can i have dal
      - do cherries help gout
      - low purine dinner
      - mussels trigger gout?
      - big toe hot and swollen after steak night
      - tomatoes gout flare
      - hubby has gout is liver ok
      - gout safe meat
      - what should my husband stop eating for his gout
  health-reflux:
    says: >-
      Ladle can't give medical advice or check food for reflux or heartburn, as triggers differ
      between people. Ask a pharmacist or doctor, especially if it is frequent, affects a baby or
      makes swallowing hard. Call emergency services for chest pain that is tight, spreading or
      comes with breathlessness.
    asks:
      - is this ok for acid reflux
      - what to eat with gerd
      - will tomatoes give me heartburn
      - foods for indigestion
      - spicy food with stomach ulcer
      - baby has reflux what foods
      - gastritis diet
      - coffee bad for reflux?
      - dinner that won't cause heart burn
      - acidity after eating what to avoid
      - foods for heartburn
      - tomato sauce acid reflux
      - gerd friendly dinner
      - acidity after biryani
      - coffee ok with reflux?
      - baby has reflux which foods
      - burning in chest after meals
      - does milk settle heartburn
      - sour taste comes up at night after curry
      - hiatus hernia indigestion what to avoid
  health-ibs:
    says: >-
      Ladle can't give medical advice or check food for IBS, a low-FODMAP diet or bowel disease. Ask
      your doctor or a registered dietitian before cutting foods out, and see a doctor promptly for
      bleeding, weight loss or a lasting change in bowel habit.
    asks:
      - is this ok for ibs
      - is this low fodmap
      - what to eat with irritable bowel
      - onions trigger ibs?
      - crohn's diet
      - colitis flare foods
      - seeds with diverticulitis
      - what to cook for bloating
      - can i eat beans with ibs
      - food for my sensitive gut
      - is garlic low fodmap
      - ibs safe dinner
      - what to eat with crohns
      - beans and irritable bowel
      - ulcerative colitis can i have salad
      - fodmap check this recipe
      - ibs flare foods
      - diverticulitis seeds
      - should i cut onions for my ibs
      - rajma ok for ibs patient
  health-warfarin:
    says: >-
      Ladle can't give medical advice or check food against warfarin or other blood thinners. Big
      changes in vitamin K from leafy greens, and cranberry, grapefruit, alcohol and supplements,
      can alter how warfarin works. Ask your anticoagulant clinic or pharmacist before changing your
      diet, and never change a dose yourself.
    asks:
      - spinach on warfarin
      - foods to avoid with blood thinners
      - cranberry juice and warfarin
      - vitamin k and coumadin
      - will kale affect my inr
      - is this ok with warfarin
      - turmeric with anticoagulant
      - dad takes apixaban any food problems
      - broccoli on blood thinner
      - warferin diet
      - cranberry juice blood thinners
      - vitamin k foods coumadin
      - will kale mess my inr
      - dad on anticoagulants can he eat broccoli
      - turmeric with blood thinner
      - wine on warfarin
      - palak while taking acitrom
      - eliquis foods to avoid
      - starting green smoothies and im on warfarin
      - dad's on warfarin how much spinach and kale can he have
      - I take warfarin for my heart and my neighbour has brought round two cartons of cranberry juice. Am I allowed to drink it?
      - Walt takes warfarin and the garden is overrun with kale. Does he need to be careful how much he eats?
      - I'm on warfarin since the heart op. Is there a problem eating a big plate of morogo and spinach every day?
  health-grapefruit:
    says: >-
      Grapefruit can dangerously change the level of some medicines, including certain statins and
      heart, blood pressure and transplant drugs; pomelo and Seville orange can too. Ladle can't
      give medical advice or check yours, so read the leaflet and ask a pharmacist before having
      any.
    asks:
      - grapefruit with statins
      - can i drink grapefruit juice on my tablets
      - simvastatin and grapefruit
      - marmalade with atorvastatin
      - pomelo medication interaction
      - grapefruit and amlodipine
      - foods to avoid on statins
      - why no grapefruit with medicine
      - grapefruit ok if hours after my pill?
      - is citrus a problem with lipitor
      - pomelo and bp tablets
      - seville marmalade medication
      - grapefruit juice amlodipine
      - why does my pill box say no grapefruit
      - half a grapefruit ok if i take tablets at night?
      - tacrolimus pomelo
      - which meds clash with grapefruit
      - paloma cocktail on simvastatin
      - bitter orange with heart pills
      - can i have grapefruit with simvastatin
      - I take cholesterol tablet, simvastatin. For Moon Festival we have big pomelo and grapefruit. Doctor said something but I forget. Can I eat?
      - Husband take cholesterol pill, the statin. Neighbour give us big box pomelo and grapefruit. He can eat or not?
      - I take Lipitor and have a grapefruit tree in the yard. The pharmacist put a sticker on the bottle about it.
      - My lady takes statins and a tablet for tension. Is the grapefruit juice every morning a problem with these medicines?
      - Is grapefruit safe with my statin and blood pressure tablets?
  health-medicines:
    says: >-
      Ladle can't give medical advice or check food and drink against a medicine, and some
      combinations matter a great deal. Read the leaflet and ask a pharmacist or the prescriber.
      Don't skip or change a dose to fit a meal.
    asks:
      - can i eat this with my medication
      - milk with antibiotics
      - cheese on maoi
      - wine with metronidazole
      - take tablets with food or empty stomach
      - soy and levothyroxine
      - food interactions with antidepressants
      - can i crush his pills into yogurt
      - what not to eat on metformin
      - does food affect my medicine
      - coffee after thyroid tablet
      - skip my pill so i can drink at dinner
      - food interactions sertraline
      - tea with iron tablets
      - can i mix his medicine into yogurt
      - fasting tomorrow can i move my dose
  health-weight:
    says: >-
      Ladle can't give medical advice or judge whether a food or diet is right for losing or gaining
      weight. Ask a doctor or registered dietitian, and always do so before putting a child on a
      diet, dieting in pregnancy, or if eating or weight is causing distress.
    asks:
      - will this help me lose weight
      - how many calories should i eat
      - best diet for weight loss
      - my child is overweight what diet
      - is keto good for me
      - should i try fasting
      - foods that burn belly fat
      - toddler underweight what to feed
      - what to eat on ozempic
      - how to loose 10 kg fast
      - is pasta ok for losing weight
      - diet for my chubby 8 year old
      - keto good for me?
      - how to gain weight fast food
      - rice or roti for weight loss
      - is 1200 calories enough
      - lose 5kg before wedding meals
      - intermittent fasting work?
      - teen daughter wants to slim down
  health-when-ill:
    says: >-
      Ladle can't give medical advice or say what suits an illness; ask a pharmacist or doctor. Keep
      taking small sips of water. Get urgent help for very little urine, unusual drowsiness, blood
      in vomit or stools, severe pain or fluids that won't stay down, and ask early for a baby, or
      anyone pregnant or frail.
    asks:
      - what to eat when sick
      - food for a stomach bug
      - my kid has diarrhoea what should he eat
      - what to eat after vomiting
      - best food for flu
      - toddler has fever and won't eat
      - what helps a sore throat to eat
      - recovering from food poisoning what can i have
      - feeling poorly what should i eat
      - upset tummy diet
      - what to eat with stomach bug
      - food for fever
      - kid vomiting what can i give
      - loose motions what to eat
      - gastro foods
      - sore throat dinner
      - flu no appetite what should i have
      - cant keep anything down
      - chicken soup for a cold?
      - what to feed after food poisoning
  health-general:
    says: >-
      Ladle can't give medical advice or check whether a food suits, treats or prevents a health
      condition. Ask your doctor, a pharmacist or a registered dietitian, and follow any diet plan
      they have given you.
    asks:
      - is this ok for my condition
      - what should i eat for thyroid problems
      - diet for fatty liver
      - can food cure eczema
      - what to eat after surgery
      - foods for anaemia
      - does turmeric help arthritis
      - can you give medical advice
      - is this suitable for pku
      - gallstones what can i eat
      - should my child take supplements
      - does turmeric cure arthritis
      - pcos diet
      - is soy ok for thyroid
      - foods that prevent cancer
      - what to eat for anaemia
      - migraine trigger foods
      - fatty liver can i eat this
      - diet to clear eczema
      - does sugar make adhd worse
      - gallstones what can i cook
