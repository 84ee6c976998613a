# Model-written. No expert has reviewed these.
kind: technique
answers:
  chicken-roast-whole:
    says: >-
      Roast a whole, unstuffed chicken at 200°C (400°F), or 180°C (350°F) fan, for 45 minutes per kg
      (20 per lb) plus 20 minutes: about 1½ hours for 1.5 kg. Rest it for 15 minutes. It is done at
      75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - how long to roast a chicken
      - whole chicken oven temperature
      - 1.5kg chicken how long
      - roast chicken minutes per pound
      - how long for a 4 lb chicken
      - full chicken in oven how much time
      - first sunday roast, how do I cook the chicken
      - 2kg chicken roasting time
      - what temp do I bake a whole chicken at
      - rost chicken timing
      - 1.8kg chook oven time
      - 4 lb whole chicken what temp
      - first sunday roast chicken help
      - roast chicken mins per kilo
      - want the whole chicken ready for 5, when does it go in
      - In-laws land at one and I've a 1.7kg chook, when should it go in the oven?
      - never roasted a whole bird before, my nan always did the chicken, what heat and how long
      - Kindly advise the roasting time for a full chicken of two kilograms, unstuffed.
      - pollo entero al horno for my husband birthday, how many minutes each kilo
      - five pound roaster chicken for Shabbat dinner, what do I set the oven to
      - rubbed a whole chicken with peri peri, how long dose it roast
      - um so the chicken's got a lemon rub and it's a whole one how long in the oven
      - Whole tandoori murgh in the OTG for Eid guests, what temperature and time?
      - my chicken is the size of a rugby ball, 2.2 kilos, roasting time please
      - Binned the wrapper off the Sunday chicken, what's the minutes per pound rule?
      - I want to roast one full broiler for Christmas in Lagos, how long will it take
      - lechon manok but in the oven, whole 1.4kg bird, how hot and how long
  chicken-whole-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry a whole 1.5 kg (3¼ lb) chicken at 180°C (350°F) for about an hour: 30 minutes breast
      down, then 30 breast up. It must be thawed and clear of the element. It is done at 75°C
      (167°F) in the thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - whole chicken in the air fryer
      - how long to air fry a whole chicken
      - air fryer roast chicken temperature
      - and a whole chicken in the air fryer?
      - can I roast a chicken in my airfryer
      - full chicken air fryer time
      - 3 lb chicken air fryer
      - which way up does a whole chicken go in the air fryer
      - rotisserie style chicken in air fryer
      - airfry 1.5kg chicken
      - whole chicken in air fryer
      - can i roast a chook in the ninja
      - 1.5kg bird airfryer time
      - full chicken air fry which side up
      - rotisserie style chicken in air frier
      - ovens dead, sunday chicken in the airfryer?
      - 3 lb whole chicken cosori
      - Caravan has no oven, how long for a whole chook in the air fryer?
      - trying pollo a la brasa, entire chicken in my airfryer, what time and temp
      - mum's coming for a roast and the whole chicken just fits the Ninja, breast up or down
      - Full tandoori chicken, not cut, 1.5 kg, air fryer setting please
      - want a costco style rotisery bird out of the air frier, how many mins
      - To save electricity I should like to air-fry Sunday's whole chicken. For how long?
  chicken-breast-oven:
    says: >-
      Bake oiled boneless chicken breasts at 200°C (400°F), or 180°C (350°F) fan, for 20 to 25
      minutes, or up to 30 for large ones, then rest for 5. It is done at 75°C (167°F) in the
      thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - how long to bake chicken breast
      - chicken breast oven temp
      - chicken breasts at 200 how long
      - boneless skinless chicken at 400
      - and chicken breast in the oven?
      - chicken fillet in oven how many minute
      - how long does chicken take in the oven
      - roasting two chicken breasts
      - chiken breast baking time
      - is 20 minutes enough for chicken breast in the oven
      - chicken breast oven how long
      - bake chicken breasts at 400
      - what temp for chicken fillets in fan oven
      - huge chicken breasts 20 min in oven enough?
      - meal prep 6 breasts baked
      - boneless chicken chest in oven time
      - oven timing chiken breast
      - Four chicken breasts to bake before swimming lessons, what temp and how long?
      - pechuga de pollo without bone in the oven, how much time it needs
      - these chicken breasts are thick as my fist, how long at 400
      - doing gym lunches for the week, tray of chicken fillets, oven timing
      - My father needs plain meals; how long should I bake a skinless chicken breast?
      - cajun rubbed chiken brests going in the fan oven, how many mins
      - okay I've put pesto on the chicken breasts how long do they get in the oven
      - Boneless breast marinated in dahi, how long to keep in OTG?
      - chook breasts for the footy team's wraps, how long to bake fan forced
      - suya spice on chicken breast, abeg how many minutes for oven
      - date's here at seven, when do two chicken breasts go in the oven
      - I always guess with baked chicken breast and want a proper time and temperature
  chicken-breast-pan:
    says: >-
      Flatten chicken breasts to 2 cm (¾ inch) and fry in a little oil over a medium heat for 6 to 7
      minutes a side. It is done at 75°C (167°F) in the thickest part, with no pink and clear
      juices.
    about: [chicken]
    asks:
      - how long to pan fry chicken breast
      - chicken breast on the stove
      - how many minutes each side for chicken breast
      - and chicken breast in a pan?
      - chicken breast burns outside raw inside
      - skillet chicken breast time
      - fry chicken fillet how long
      - what heat for chicken breast in a frying pan
      - cook chicken cutlets on the hob
      - pan seared chiken breast
      - how long to fry chicken breast
      - breast burnt outside raw inside in the pan
      - mins per side chicken fillet skillet
      - do i bash chicken breast flat before frying
      - whole breast in frypan for caesar salad
      - chicken cutlets on hob what heat
      - pechuga a la plancha for the kids, how many minutes each side
      - Bedsit with one ring, how long do I fry a chicken breast?
      - my chicken breast goes black as coal in the skillet before the middle cooks
      - Flattened two chook fillets with a rolling pin, how long in the frypan?
      - gym diet, whole chicken breast on tawa, what flame and how much time
      - blackend chicken breast on the stove for my wife's salad, how long per side
  chicken-breast-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry oiled chicken breasts at 180°C (350°F) for 18 to 22 minutes, turning halfway, and rest
      for 5. It is done at 75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - chicken breast in the air fryer
      - how long to air fry chicken breast
      - air fryer temp for chicken breast
      - and chicken breast in the air fryer?
      - airfryer chicken fillets time
      - boneless chicken air fryer minutes
      - can I do chicken breasts in an air fryer
      - how long does chicken take in the air fryer
      - chicken breast air frier
      - do I flip chicken breast in the air fryer
      - chicken breast air fryer
      - 2 fresh breasts in the ninja how long
      - airfryer temp for chicken fillets
      - do i flip chicken breast in airfryer
      - is 15 min enough for breast in air frier
      - air fry chicken breast for Zacs wraps
      - boneless skinless breast cosori
      - Just home from nights, two chicken breasts, air fryer, how long?
      - daughter gave me an air fryer and I'd like to try a chicken breast in it
      - pechuga in the freidora de aire, what temperature and minutes please
      - chook breast for tomorrow's sangas, how long in the airfryer
      - tikka marinade on whole breast fillets, air fryer time for two people
      - lemon peper chicken brest in the cosori what do i press
      - so the kids are starving how long does fresh chicken breast take in the Ninja
      - Would you advise turning chicken breasts in an air fryer, and after how long?
      - breast as big as a slipper, is twenty minutes in the air fryer about right
      - jerk seasoned boneless chicken breast, air fry at what heat
      - Dorm only allows an air fryer, how do I cook chicken breasts for bowls?
      - I season chicken chest with Maggi, how many minutes inside air fryer
  chicken-from-frozen:
    says: >-
      Thawing chicken first is best, and a whole bird must be thawed. Separate boneless pieces can
      be baked from frozen, if the pack allows, at 180°C (350°F), or 160°C (325°F) fan, for 40 to 50
      minutes; never use a slow cooker. It is done at 75°C (167°F) in the thickest part, with no
      pink and clear juices.
    about: [chicken]
    asks:
      - how long to cook chicken breast from frozen
      - frozen chicken in the oven time
      - and chicken from frozen?
      - forgot to defrost the chicken, how long to bake it
      - bake frozen chicken thighs
      - chicken still ice how long in oven
      - what temp for frozen chicken breasts
      - how much longer does frozen chicken take
      - roast chicken straight from the freezer
      - frozen chiken fillets oven
      - can i cook chicken from frozen
      - forgot to defrost chicken can it go in the oven
      - frozen chicken in the crockpot ok?
      - whole chicken still solid can i roast it anyway
      - bake frozen chicken breasts how long
      - chicken is ice and kids need to eat at 6
      - boneless thighs straight from freezer to oven
      - Forgot to take the chook fillets out, how long in the oven from frozen?
      - chicken breasts hard as bricks and practice is at six, can I bake them like that
      - pechugas still congeladas, how much more time in the oven
      - Boneless chicken is direct from deep freezer, guests coming, how to bake it?
      - bag of individualy frozen thigh fillets, what oven temp without thawing
      - My carer forgot to defrost the chicken breast. How long must it bake?
  chicken-frozen-air-fryer:
    appliance: air fryer
    says: >-
      If the pack allows cooking from frozen, air-fry separate boneless chicken breasts at 180°C
      (350°F) for 25 to 35 minutes, turning halfway. Thaw whole birds and pieces that are stuck
      together. It is done at 75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - frozen chicken breast in the air fryer
      - air fry chicken from frozen how long
      - and frozen chicken in the air fryer?
      - airfryer temp for frozen chicken fillets
      - chicken straight from freezer to air fryer
      - didn't thaw the chicken, air fryer time?
      - frozen raw chicken air fryer minutes
      - ice chicken breast air fryer how long
      - can the air fryer cook frozen chicken breasts
      - air frier frozen chiken
      - frozen chicken breast air fryer
      - can the ninja cook chicken from frozen
      - didnt thaw the fillets, airfry how long
      - two breasts frozen together can i air fry
      - rock hard chicken breast in air frier temp
      - air fry raw chicken without defrosting
      - freezer to airfryer chicken fillet 20 min enough?
      - Late off shift and the chicken breast is solid ice, air fryer time?
      - frozen chook fillets straight in the airfryer for tea, what setting
      - I forget defrost the pechuga, how many minutes in air fryer
      - costco freezer chicken breasts, raw, how long in the ninja for the boys
      - boneless breast from deep freezer, can air fryer manage and how much time
      - chiken fillets like hockey pucks, no time to thaw, air fry how long
  chicken-poach:
    says: >-
      To poach chicken, cover it with salted water and simmer very gently: 15 to 20 minutes for
      breasts, or 30 to 35 for pieces on the bone. It is done at 75°C (167°F) in the thickest part,
      with no pink and clear juices.
    about: [chicken]
    asks:
      - how long to boil chicken
      - how to poach chicken breast
      - boiling chicken for shredding
      - simmer chicken thighs how long
      - chicken in water how many minute
      - poached chicken time
      - boil drumsticks how long
      - cook plain chicken in water for salad
      - and if I boil the chicken?
      - how to make shredded chicken on the stove
      - poached chicken for sandwiches
      - boil breasts to shred for enchiladas
      - chicken legs in water how many mins
      - plain boiled chicken for poorly tummy
      - simmering chicken for salad
      - cook chicken in just water how
      - Making tinga for twelve, how long do I simmer the breasts before shredding?
      - coronation chicken for the street party, how long to poach the fillets
      - chicken legs in water for soto ayam, how many minutes to boil
      - gran wants plain boiled chook for her sandwiches, how long in the pot
      - peito de frango in water for coxinha filling, what time it needs
      - bang bang chicken tonight and ive never poched a breast, how
  chicken-diced:
    says: >-
      Fry diced chicken or strips in one layer over a medium-high heat for 6 to 8 minutes, or simmer
      them in a sauce for 12 to 15. It is done at 75°C (167°F) in the thickest part, with no pink
      and clear juices.
    about: [chicken]
    asks:
      - how long to cook diced chicken
      - chicken strips in a pan time
      - stir fry chicken how long
      - how long do chicken pieces take in curry
      - small chicken cubes fry minutes
      - chicken for fajitas how long
      - bite size chicken cooking time
      - cut chicken how long in pan
      - simmer raw chicken chunks in sauce
      - saute chopped chicken
      - how long do chicken pieces take to fry
      - fajita chicken strips time
      - raw chicken cubes in curry sauce how long
      - stir fry chicken mins
      - bite size chicken in the pan when is it done
      - boneless small pieces in gravy how much time
      - is 5 min enough for chopped chicken
      - Cubed chicken going raw into the korma sauce, how long should it simmer?
      - kung pao for my flatmates, how long do the little chicken bits need in the wok
      - chook strips for fajita night, how many minutes in the frypan
      - chicken cut like dice for tacos, how much time I fry
      - boneless peices for butter chicken, guests at 8, how long in the gravy
      - thin sliced chicken for pad krapow, how long over high heat
  chicken-grill:
    says: >-
      Grill or barbecue chicken over a medium heat: 6 to 8 minutes a side for flattened breasts or
      boneless thighs, about 15 minutes in all for skewers, and 30 to 40 on the bone, turning often.
      It is done at 75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - how long to grill chicken
      - chicken breast on the bbq
      - barbecue drumsticks time
      - broil chicken how long
      - and chicken under the grill?
      - chicken skewers grilling time
      - grilled chicken thighs minutes per side
      - chicken on charcoal how long
      - chicken kebabs on the barbeque
      - how to bbq chicken without burning it
      - chicken on bbq how long
      - grilling chicken breast time
      - chicken skewers on the barbie
      - drumsticks on the weber
      - satay sticks under the grill mins
      - jerk chicken on charcoal timing
      - barbecue chicken black outside pink inside
      - Doing drumsticks on the braai for the rugby, how long over the coals?
      - yakitori skewers for my son's birthday, how many minutes on the grill
      - pollo asado, boneless thighs on the gas grill, how long each side
      - chicken tikka sticks on the sigri for terrace party, total time please
      - first go on the barbie, don't want chook like charcoal, what heat and time
      - inasal legs on the charcol grill for a family reunion, how long
  chicken-thigh-oven:
    says: >-
      Roast chicken thighs at 200°C (400°F), or 180°C (350°F) fan: 35 to 45 minutes on the bone,
      skin up, or 25 to 30 if boneless. It is done at 75°C (167°F) in the thickest part, with no
      pink and clear juices.
    about: [chicken]
    asks:
      - how long to bake chicken thighs
      - chicken thighs oven temp
      - bone in thighs how long
      - boneless thighs at 400
      - and chicken thighs in the oven?
      - roast chicken thigh time
      - thigh fillets in oven how many minute
      - traybake chicken thighs timing
      - skin on thighs in the oven
      - chicken thighs cooking time
      - chicken thighs oven time
      - bone in thighs at 400 how long
      - boneless thigh bake temp
      - thigh traybake how long
      - thigh cutlets in fan forced
      - 30 min enough for thighs in oven?
      - baking shawarma thighs skin up or down
      - Eight bone-in thighs and the neighbours due at seven, how long to roast?
      - muslos de pollo with skin in the oven, which temperature and time
      - sheet pan chicken thighs after soccer practice, how long at 400
      - thigh cutlets with honey soy for tea, how long fan forced
      - Boneless thighs in tikka masala marinade, how many minutes in OTG?
      - got chicken thighs cos they were cheep, never baked them, help
      - jerk thighs in the oven because it's raining, how long do they need
      - Please tell me the oven time for chicken thighs on the bone for a church supper.
      - right so I've got harissa thigh fillets on a tray what do I set the oven to
      - miso chicken thigh for bento, no bone, how long to bake
      - chicken thighs big as my hand, skin up in the oven for how long
      - oven grilled chicken thighs to go with party jollof, how many minutes to roast
  chicken-thigh-pan:
    says: >-
      Fry boneless chicken thighs over a medium heat for 6 to 8 minutes a side. On the bone, give
      them 15 minutes skin down, then 15 more on the other side. It is done at 75°C (167°F) in the
      thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - how long to pan fry chicken thighs
      - chicken thighs on the stove
      - boneless thighs minutes per side
      - and chicken thighs in a pan?
      - skillet chicken thighs
      - fry thigh fillets time
      - skin side down thighs how long
      - chicken thigh in frying pan how
      - cook bone in thighs on the hob
      - sear chicken thighs timing
      - fry chicken thighs how long
      - thighs in cast iron
      - boneless thigh mins each side
      - can i do bone in thighs on the hob
      - teriyaki thigh fillets in frypan
      - stovetop chicken thigh timing
      - thigh piece on tawa how much time
      - Boneless momo thigh for teriyaki, how many minutes each side in the pan?
      - oven's full of pie so the chicken thighs go in the skillet, how long
      - thigh fillets for the kids' souvlaki wraps, frypan timing please
      - contramuslos with bone in frying pan, how long on the skin side
      - lemongrass chiken thighs on the hob for my girlfriend, what heat
      - Chicken thigh with masala, shallow fry on tawa, how long per side?
  chicken-thigh-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry chicken thighs or drumsticks at 190°C (375°F), turning halfway: 22 to 28 minutes on
      the bone, or 16 to 20 for boneless thighs. It is done at 75°C (167°F) in the thickest part,
      with no pink and clear juices.
    about: [chicken]
    asks:
      - chicken thighs in the air fryer
      - air fryer drumsticks how long
      - and chicken thighs in the air fryer?
      - and drumsticks in the air fryer?
      - boneless thighs airfryer time
      - air fry chicken legs temp
      - bone in thighs air fryer minutes
      - chicken leg air frier how long
      - can I air fry drumsticks
      - crispy thighs air fryer setting
      - chicken thighs air fryer
      - drumsticks in the ninja
      - boneless thighs airfry time
      - tandoori leg piece in airfryer
      - 6 drummies air frier temp
      - bone in thigh cosori how long
      - chicken legs air fryer 20 min enough?
      - Tangdi kebab for the cricket final, how long for drumsticks in the air fryer?
      - six chook drummies for the grandkids, airfryer temp and time
      - boneless shawarma thighs in the ninja after work, how many mins
      - piernas de pollo in air fryer, I must turn them and when
      - skin on thighs, too hot out for the oven, air frier setting
      - peppered chicken drumsticks for my visitors, how long to air fry
  chicken-drumstick-oven:
    says: >-
      Roast chicken drumsticks at 200°C (400°F), or 180°C (350°F) fan, for 35 to 45 minutes, turning
      once; whole legs take 45 to 50. It is done at 75°C (167°F) in the thickest part, with no pink
      and clear juices.
    about: [chicken]
    asks:
      - how long to bake drumsticks
      - chicken legs in the oven
      - drumsticks oven temp
      - and drumsticks in the oven?
      - leg quarters roasting time
      - chicken drumsticks at 400
      - chicken leg piece oven how much time
      - tray of drumsticks for the kids, how long
      - roast drum sticks minutes
      - how do I cook chicken drumsticks
      - drumsticks oven how long
      - bake chicken legs temp
      - chicken marylands in oven
      - tray of drummers for Jacks party timing
      - leg piece in otg
      - honey soy drumsticks 30 min in oven ok?
      - Twenty drumsticks for a kids' party, how long do they bake?
      - chicken marylands for Sunday tea with Nan, oven time please
      - tandoori leg pieces in oven for Diwali guests, how much time
      - leg quarters were on sale at Kroger, how long do I roast them
      - piernas with adobo rub in the horno, how many minutes
      - sticky drumstiks for a picnic, what oven heat and do i turn them
  chicken-wing-oven:
    says: >-
      Pat chicken wings dry and bake them on a rack at 220°C (425°F), or 200°C (400°F) fan, for 35
      to 45 minutes, turning once. It is done at 75°C (167°F) in the thickest part, with no pink and
      clear juices.
    about: [chicken]
    asks:
      - how long to bake chicken wings
      - wings oven temp
      - crispy wings in the oven
      - and chicken wings in the oven?
      - chicken wings at 425
      - oven wings how many minute
      - do I turn wings in the oven
      - roast chicken wings time
      - wings without deep frying
      - how do I cook chicken wings
      - wings in oven how long
      - crispy baked wings temp
      - buffalo wings without frying, just oven
      - game day 3 lbs of wings bake time
      - chicken nibbles fan oven
      - do wings need a rack
      - how to roast chiken wings
      - Super Bowl crowd coming, four pounds of wings, how long to bake?
      - alitas in the oven for my nephews, which temperature for crispy
      - chicken nibbles for the grand final, how long fan forced
      - want gochujang wings crunchy as crisps without a fryer, oven time
      - flats and drums on a rack for poker nite, how hot
      - Suya wings for our get-together, how many minutes in the oven?
  chicken-wing-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry dry chicken wings in one layer at 200°C (400°F) for 20 to 25 minutes, turning halfway.
      Add about 10 minutes from frozen, if the pack allows. It is done at 75°C (167°F) in the
      thickest part, with no pink and clear juices.
    about: [chicken]
    asks:
      - chicken wings in the air fryer
      - how long to air fry wings
      - and wings in the air fryer?
      - air fryer wings temp
      - frozen wings air fryer
      - crispy airfryer wings
      - wing air frier how many minute
      - buffalo wings air fryer time
      - do I flip wings in the air fryer
      - raw chicken wings airfry
      - wings air fryer
      - frozen wings in the ninja
      - how long airfry chicken wings
      - korean wings in air frier temp
      - can i pile wings up in the airfryer
      - flats and drumettes cosori time
      - crispy wings air fryer mins
      - Kickoff in half an hour, how long for wings in the air fryer?
      - tebasaki wings in airfryer for my husband's beer, what temperature
      - frozen party wings straight in the ninja, how much extra time
      - alitas de pollo, air fryer, how many minutes and I turn them?
      - lemon peper flats for the sleepover, air frier setting
      - chook wings for an arvo snack, how long do I air fry them
  chicken-nugget-times:
    says: >-
      Cook frozen chicken nuggets in the oven at 200°C (400°F), or 180°C (350°F) fan, for 15 to 20
      minutes, or air-fry at 190°C (375°F) for 10 to 12, turning once; the packet's times come
      first. Many are raw inside, so check for 75°C (167°F) and no pink.
    about: [chicken nugget, chicken strip, chicken]
    asks:
      - how long for chicken nuggets
      - nuggets in the air fryer
      - frozen nuggets oven temp
      - and nuggets in the air fryer?
      - chicken dippers cooking time
      - threw away the nugget box, how long
      - nugget how many minute oven
      - air fry frozen chicken nuggets
      - bake nuggets from frozen
      - chiken nuggets airfryer time
      - nuggets how long
      - dino nuggets air fryer
      - chicken dippers oven temp
      - binned the nugget bag what time
      - nuggies in the ninja
      - frozen popcorn chicken bites timing
      - are 10 mins enough for Theos nuggets
      - Toddler's melting down and I binned the nugget bag, how long in the oven?
      - dino nuggets for three cousins, air fryer time and temp
      - chicken dippers for the bairns' tea, how long from frozen
      - my son only eat frozen nuggets, how many minutes in oven
      - babysitting, never cooked nuggits, what do i set the airfryer to
      - Frozen chicken nuggets for a birthday party of fifteen, baking time please.
  chicken-dry:
    says: >-
      Chicken or turkey breast turns dry or rubbery when it is overcooked. Flatten fillets to an
      even thickness, salt them 30 minutes ahead, stop at 75°C (167°F) and rest for 5 minutes. Slice
      dry meat thinly and moisten it with its juices.
    about: [chicken, turkey]
    asks:
      - why is my chicken dry
      - how to keep chicken breast juicy
      - chicken came out rubbery
      - overcooked the chicken, can I save it
      - turkey is always dry
      - chicken is tough and stringy
      - how make chicken soft not dry
      - moist chicken secret
      - my chicken tastes like cardboard
      - stop roast chicken breast drying out
      - chicken always dry
      - breast like sawdust
      - how to keep chicken juicy
      - turkey came out dry can i rescue it
      - kids chew my chicken forever and spit it out
      - why is chicken breast rubbery
      - chicken fillet stringy and no moisture
      - My chicken breast was like chewing a flannel, what am I doing wrong?
      - turkey breast is dry as sawdust every Thanksgiving and my brother jokes about it
      - pechuga always come out seca, how to make it juicy
      - chicken tikka breast pieces turn dry and rubbery, guests were struggling
      - the chook's dry as a dead dingo, can I rescue it
      - kids spit out my chicken fillets cos there stringy and dry
      - I cook chicken breast extra long out of nerves and it's like cardboard
      - How might I keep chicken breast moist for my elderly mother?
      - so the restaurant's chicken is always juicy and mine squeaks why is that
      - meal prep chicken comes out like a pencil eraser every single week
      - overdid the turkey breast and everyone's sitting down, how to moisten it
      - my chicken breast for salad is dry like wood, what is the secret
  poultry-crisp-skin:
    says: >-
      For crisp skin on chicken or other poultry, pat it dry, salt it and leave it uncovered at the
      bottom of the fridge for a few hours. Rub with oil, roast uncovered and finish at 220°C
      (425°F), or 200°C (400°F) fan, for 10 minutes. Covering it afterwards softens the skin.
    about: [poultry]
    asks:
      - how to get crispy chicken skin
      - chicken skin is soggy
      - why is my roast chicken pale
      - flabby skin on chicken thighs
      - crisp turkey skin
      - chicken skin not crunchy
      - secret to golden roast chicken
      - rubbery skin on baked chicken
      - should I dry chicken skin before roasting
      - how do I crisp the skin at the end for chicken
      - chicken skin is flabby
      - how to get crispy skin on roast chicken
      - turkey skin pale and soft
      - chook skin never crunches
      - skin went soggy under the foil
      - secret to crackly chicken thigh skin
      - leave the bird uncovered in fridge for better skin?
      - Everyone fights over the skin but my roast chook's is flabby as a wet sock
      - how do I get turkey skin shatteringly crisp for Thanksgiving
      - piel of my pollo al horno stays soft, I want crunchy
      - roast thighs for guests tomorrow, anything to do tonight for crispy skin
      - chiken skin was crackly till I put foil over, why soggy now
      - I want roast chicken skin crisp like the Cantonese shop, how?
  turkey-roast:
    says: >-
      Roast a thawed, unstuffed turkey at 180°C (350°F), or 160°C (325°F) fan. Under 4.5 kg (10 lb),
      allow 45 minutes per kg plus 20; up to 6.5 kg, 40 per kg; above that, 35 per kg, checking
      early. It is done at 75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [turkey]
    asks:
      - how long to roast a turkey
      - turkey minutes per kg
      - 5kg turkey cooking time
      - what temp for thanksgiving turkey
      - 12 lb turkey how long
      - christmas turkey timings
      - whole turkey oven how many hour
      - first time cooking a turkey help
      - turkey time per pound
      - when should the turkey go in the oven
      - how long to cook a turkey
      - 14 lb turkey time
      - 5kg christmas turkey oven temp
      - first thanksgiving what do i roast the bird at
      - turkey mins per kg
      - eating at 2 when does the 6kg turkey go in
      - whole turky timings
      - First Thanksgiving hosting, sixteen pound turkey, how long in the oven?
      - 5kg turkey and we eat after the King's speech, when does it go in
      - pavo entero for Nochebuena, seven kilos, how many hours
      - turkey's the size of a toddler, twenty pounds, what temp and how long
      - Christmas lunch in Brisbane, thawed 4kg turkey, fan forced timing
      - work gave me a hole turkey and ive never roasted one
      - Could you give me the minutes per kilo for an unstuffed turkey for our parish dinner?
      - okay the Butterball is thawed it's twelve pounds how many hours does it roast
      - peru de Natal for my family, whole turkey 4.5 kg, oven time
      - Full turkey for the first time, relatives visiting from Goa, roasting temperature?
      - Mum always did the turkey and now it's me, how long do I roast it
      - friendsgiving at five, 14 lb bird, when do I start the turkey
  turkey-crown:
    says: >-
      Roast a thawed turkey crown or breast joint at 190°C (375°F), or 170°C (340°F) fan, for 20
      minutes per kg (9 per lb) plus 70 minutes, or plus 90 if over 4 kg. Rest it for 20 minutes. It
      is done at 75°C (167°F) in the thickest part, with no pink and clear juices.
    about: [turkey]
    asks:
      - how long to cook a turkey crown
      - turkey breast joint roasting time
      - 2kg turkey crown
      - boneless turkey breast oven
      - and for a turkey crown?
      - turkey crown temperature for oven
      - bone in turkey breast how long
      - only turkey breast roast how much time
      - small turkey joint timing
      - turky crown per kg
      - turkey crown how long
      - 2kg turkey breast joint time
      - turkey with no legs roasting
      - bone in turkey breast oven temp
      - turkey buffe timing
      - just doing a crown this year for 4 of us
      - small turkey breast roast per pound
      - Only three of us this Christmas, how long for a 2kg turkey crown?
      - bone-in turkey breast for a small Thanksgiving, six pounds, oven time
      - turkey buffe from Coles, thawed, how long to roast
      - pechuga de pavo whole piece for New Year, how many minutes
      - butchers turky crown came with no label, what temp and how long
      - When should a three kilo turkey breast joint go in for lunch at two?
  duck-breast:
    says: >-
      Score a duck breast's skin, lay it skin down in a cold, dry pan and cook over a medium heat
      for 10 to 12 minutes. Turn, finish in the oven at 200°C (400°F), or 180°C (350°F) fan, for 8
      to 10 minutes, and rest. It is done at 75°C (167°F) inside.
    about: [duck]
    asks:
      - how to cook duck breast
      - duck breast how long
      - crispy skin on duck breast
      - pan fry duck
      - do I start duck in a cold pan
      - duck breast fat is chewy
      - duck fillet cooking time
      - how to render duck breast
      - should I score duck breast
      - duck brest pan then oven
      - duck breast cold pan?
      - duck fillets fat stays flabby
      - magret timing
      - 2 duck breasts date night how long
      - do i cut lines in duck breast skin
      - pan then oven for duck how many mins
      - Magret for our anniversary, how do I cook it without ruining it?
      - duck breast has fat thick as a duvet, hot pan or cold
      - pechuga de pato first time, how many minutes on skin side
      - splashed out on two Gressingham breasts for Valentine's, talk me through it
      - duck brest to slice over noodles, pan then oven for how long
      - My guests are having duck breasts; should I score them, and what timing?
  duck-roast:
    says: >-
      Prick and salt the skin, then roast duck on a rack at 180°C (350°F), or 160°C (325°F) fan: 45
      minutes per kg (20 per lb) plus 20 for a whole bird, or 1½ hours for legs. Spoon off the fat
      as it collects. It is done at 75°C (167°F) in the thickest part.
    about: [duck]
    asks:
      - how long to roast a duck
      - whole duck oven temp
      - duck legs in the oven
      - 2kg duck cooking time
      - roast duck per pound
      - how do I cook duck legs
      - full duck how much time oven
      - crispy whole roast duck
      - first time roasting duck
      - baked duck timing
      - roast a whole duck
      - duck legs oven time
      - 2kg duck how long
      - duck for lunar new year what temp
      - so much fat coming out of the duck in the oven
      - full duck baking time
      - legs for crispy duck pancakes how long
      - Whole duck for Lunar New Year, two kilos, how long to roast?
      - four duck legs for pancakes with the kids, oven time
      - pato entero in oven for my mother's visit, what temperature
      - doing a duck instead of turkey this year, minutes per pound
      - duck marylands from the market, how long fan forced
      - never rosted a duck, do i prick it and how long in
  beef-roast:
    says: >-
      Roast beef at 220°C (425°F), or 200°C (400°F) fan, for 20 minutes, then at 180°C (350°F), or
      160°C (325°F) fan, allowing 40 minutes per kg (18 per lb) for medium, or 55 for well done. It
      is done at 63°C (145°F), with 20 minutes' rest; cook rolled joints right through.
    about: [beef]
    asks:
      - how long to roast beef
      - beef joint oven temp
      - 1.5kg topside how long
      - roast beef minutes per pound
      - well done roast beef timing
      - rib of beef cooking time
      - beef roast in oven how much time
      - medium roast beef per kg
      - sunday beef joint help
      - sirloin roast timing
      - roast beef timings
      - rib roast oven temp
      - beef joint medium mins per kg
      - 3 lb sirloin roast well done for grandma
      - sunday beef how long in fan oven
      - what internal temp for roast beef
      - Topside for Sunday lunch with his parents, 1.5kg, how long for medium?
      - standing rib roast cost a fortune, six pounds, oven time please
      - grandad wants his beef joint well done, minutes per kilo
      - whole scotch fillet roast for Christmas, how long and how hot
      - rosbif in oven for eight persons, how much time each kilo
      - sirloin joint and yorkshires at two, when dose the beef go in
  steak-pan:
    says: >-
      Pat a 2.5 cm (1 inch) steak dry, salt it and fry in a very hot oiled pan: about 3 to 4 minutes
      a side for medium, or 5 to 6 for well done. It is done at 63°C (145°F) inside, with at least 3
      minutes' rest.
    about: [steak, beef]
    asks:
      - how long to cook steak
      - steak minutes per side
      - how do I pan fry a steak
      - medium steak timing
      - well done sirloin how long
      - ribeye in a skillet
      - how to get a good crust on steak
      - beef steak in pan how many minute
      - how long for medium rare steak
      - best way to cook rump stake
      - how to cook steak
      - ribeye in cast iron mins
      - sirloin medium how long each side
      - frying steak well done
      - scotch fillet in the frypan
      - first time doing rump on the hob
      - beef steak on stove how much time
      - Ribeye for his birthday and I'm terrified, how long each side in the pan?
      - scotch fillet in the frypan, about an inch thick, minutes for medium
      - bife de chorizo in a skillet, no parrilla in my flat, how long
      - dad likes his rump steak well done, how long do I fry it
      - NY strip thick as a paperback, cast iron timing
      - first time frying a stake, how hot and when do i flip
      - Please advise how to pan-fry two sirloin steaks to medium for a guest.
      - so I've got a porterhouse and a frying pan and she's here in ten minutes
      - beef steak on tawa like restaurant, how many minutes one side
      - payday treat, T-bone on the hob, how long per side
      - I buy entrecote first time, how to cook in pan for medium
      - steak and chips for two tonight, how long does the steak fry
  steak-grill:
    says: >-
      Grill or barbecue a 2.5 cm (1 inch) steak on a high heat for 4 to 5 minutes a side for medium,
      or 6 to 7 for well done. It is done at 63°C (145°F) inside, with at least 3 minutes' rest.
    about: [steak, beef]
    asks:
      - how long to grill steak
      - steak on the bbq
      - broil steak time
      - and steak under the grill?
      - barbecue ribeye minutes
      - steak on charcoal how long
      - gas grill sirloin timing
      - how hot should the grill be for steak
      - grilling t-bone
      - barbeque steak each side
      - steak on the bbq how long
      - grilling ribeye medium
      - t bone on the barbie
      - ny strip on gas grill time
      - broil steak mins
      - steak over charcoal well done
      - porterhouse under the grill each side
      - T-bones on the braai for my father-in-law, how long a side?
      - ribeyes for the Fourth of July cookout, grill time for medium
      - rump steaks on the barbie, mates want well done, how long
      - bife ancho one inch on the parrilla, how many minutes
      - sirloin stakes under the grill for date nite, timing
      - picanha cut in steaks for churrasco with friends, how long each side
  steak-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry an oiled 2.5 cm (1 inch) steak at 200°C (400°F) for 10 to 12 minutes for medium, or 14
      to 16 for well done, turning once. It is done at 63°C (145°F) inside, with at least 3 minutes'
      rest.
    about: [steak, beef]
    asks:
      - steak in the air fryer
      - how long to air fry steak
      - and steak in the air fryer?
      - airfryer sirloin time
      - air fryer temp for ribeye
      - can you cook steak in an air fryer
      - medium steak air fryer
      - beef steak air frier minute
      - well done steak airfryer
      - air fry rump steak
      - steak in air fryer
      - can you airfry a ribeye
      - sirloin ninja medium time
      - well done steak air frier
      - rump in airfryer what temp
      - do i flip steak in the air fryer
      - inch thick strip cosori
      - Smoke alarm hates my skillet, how long for a ribeye in the air fryer?
      - scotch fillet in the airfryer for one, minutes for medium
      - husband wants sirloin well done, ninja time and temp
      - bife in the air fryer is possible, how many minutes
      - truck cab only has an air frier, how do i do a stake
      - Might I air-fry an inch-thick rump steak for supper, and at what setting?
  beef-stew-time:
    says: >-
      Stewing beef or lamb needs 2 to 3 hours at a gentle simmer, covered, or in the oven at 160°C
      (325°F), or 140°C (285°F) fan; a whole brisket needs about 4. If it is still tough, it usually
      needs longer. It is done when a fork pulls it apart.
    about: [beef, lamb]
    asks:
      - how long to cook stewing beef
      - beef in my stew is tough
      - braising steak time
      - brisket in the oven how long
      - pot roast is still chewy
      - casserole meat not tender
      - beef curry meat hard after one hour
      - how long to braise chuck
      - diced lamb simmering time
      - will stew beef get softer if I cook it longer
      - how long does beef stew take
      - casserole beef still hard after an hour
      - brisket in oven how many hours
      - chuck for goulash simmer time
      - lamb curry pieces how long till soft
      - braising steak oven temp
      - bourguignon meat chewy keep going?
      - Gravy beef's been on an hour and it's like boot leather, how much longer?
      - shin of beef stew for bonfire night, how many hours in the oven
      - rendang for Raya guests, how long must the beef simmer to be tender
      - carne guisada with chuck for my suegra, how long on the stove
      - lamb neck potjie for Saturday, how many hours of simmering
      - beef for nihari without pressure cooker, how much time till soft
      - pot of scouse for the match, how long does stewing steak need
      - whole brisket braising for Passover, how many hours till fork tender
      - beef kaldereta for fiesta, how long to boil until it falls apart
      - casarole beef still chewy after 90 mins and people come at seven
      - When should I begin a beef bourguignon to have it tender by eight?
      - so I'm making lamb tagine with diced shoulder how long does it bubble for
  meat-tough:
    says: >-
      Tender cuts of meat, such as steak and chops, toughen when overcooked, while shin, shoulder
      and brisket stay tough until they have had 2 to 3 hours of gentle, moist cooking. Rest the
      meat and slice it thinly across the grain.
    asks:
      - why is my meat tough
      - steak came out chewy
      - pork chops are dry and hard
      - how to make meat tender
      - roast beef like shoe leather
      - meat too hard to chew what do
      - how to tenderise cheap steak
      - my lamb is chewy
      - overcooked the roast and it's dry
      - which way do I slice meat so it's tender
      - meat like shoe leather
      - why is my beef always chewy
      - pork chops hard as a boot
      - kids cant chew the steak
      - which way do i slice so its not tough
      - mutton not soft what am i doing wrong
      - Whatever beef I buy ends up like an old boot, why?
      - my bistec is hard like shoe sole, family cannot chew it
      - Grandad couldn't get his teeth through my chops, what did I do wrong?
      - carne asada came out chewy, does how I slice it matter
      - mutton shoulder in my curry is always hard, at mother's house it melts
      - why is my meat allways tuff even the dear stuff
      - nyama I cooked for visitors was like rubber, how to make it soft
      - brisket was like a truck tire, did I cook it too much or too little
      - How does one tell whether tough meat needs more cooking or less?
      - okay so my jaw aches from that steak how do I get it tender next time
      - beef in my stir fry is chewy as gum and the kids give up
      - chuck and rump both go tough on me, do cuts need different cooking
  lamb-leg:
    says: >-
      Roast a leg of lamb at 180°C (350°F), or 160°C (325°F) fan, for 55 minutes per kg (25 per lb)
      plus 25 for medium, or 65 per kg plus 30 for well done. Rest for 20 minutes. It is done at
      63°C (145°F) inside; cook rolled joints right through.
    about: [lamb]
    asks:
      - how long to roast a leg of lamb
      - lamb leg oven temp
      - 2kg leg of lamb
      - roast lamb minutes per pound
      - half leg of lamb timing
      - lamb joint how much time oven
      - easter lamb roasting time
      - well done roast lamb
      - boneless leg of lamb how long
      - how do I cook roast lamb
      - leg of lamb how long
      - 2kg lamb leg timing
      - easter lamb roast temp
      - lamb leg pink in middle mins per kg
      - raan in oven time
      - boneless rolled leg of lamb
      - 5 lb lamb leg well done
      - Leg of lamb for Easter, 2.3 kilos, ten coming, how long?
      - pierna de cordero in oven for baptism lunch, time per kilo
      - lamb raan for Eid, whole leg, well done, oven timing
      - Australia Day roast, bone-in lamb leg, how long fan forced
      - gigot of lamb for the minister's visit, what temp for medium
      - half leg of lam from the butcher, sunday dinner at 3, when in
  lamb-shoulder:
    says: >-
      Cook lamb shoulder, tightly covered with a mug of water in the tin, at 160°C (325°F), or 140°C
      (285°F) fan, for about 4 hours; shanks take 2½ to 3. Uncover for the last 20 minutes. It is
      done when it pulls from the bone with a fork.
    about: [lamb]
    asks:
      - how long to slow roast lamb shoulder
      - lamb shanks cooking time
      - fall apart lamb in the oven
      - shoulder of lamb temp
      - pulled lamb how long
      - braise lamb shank hours
      - and for lamb shoulder?
      - lamb shoulder oven how many hour
      - do I cover lamb shoulder
      - slow roasted lamb timing
      - slow roast lamb shoulder
      - lamb shanks how long
      - fall off the bone lamb
      - pulled lamb oven temp
      - kleftiko how many hours
      - shoulder of lamb cover or not
      - want lamb i can shred, in oven while we're at swimming
      - Want lamb shoulder falling off the bone when we're back from church, how long?
      - kleftiko for my Greek father-in-law, shoulder, how many hours covered
      - four lamb shanks for a cold night, oven time and temp
      - paleta de cordero slow in oven, how long to be soft
      - mechoui style sholder of lamb for guests, what heat
      - Oyster-cut lamb shoulder to pull for wraps, how long under foil?
  lamb-chops:
    says: >-
      Fry or grill lamb chops on a high heat for 3 to 4 minutes a side for medium, or 5 to 6 for
      well done; or air-fry at 200°C (400°F) for 9 to 12 minutes. They are done at 63°C (145°F)
      inside, with 3 minutes' rest.
    about: [lamb]
    asks:
      - how long to cook lamb chops
      - lamb cutlets in a pan
      - grill lamb chops time
      - lamb chops in the air fryer
      - lamb steaks minutes per side
      - and lamb chops in the air fryer?
      - lamb chop fry how many minute
      - bbq lamb chops
      - well done lamb chops
      - best way to do lam chops
      - lamb chops how long
      - lamb cutlets air fryer
      - grill lamb loin chops
      - lamb chops in pan mins a side
      - little lamb lollipops timing
      - well done lamb chops for the kids
      - lamb chop inside temp
      - Lamb cutlets cost a bomb, how long a side so I don't wreck them?
      - tjops on the braai for my brother, how many minutes for lamb
      - masala lamb chaap in the air fryer for guests, time please
      - chuletas de cordero in pan, well done for grandmother, how long
      - barnsley chop for dads tea, how long under the grill
      - loin lamb chops for date nite, skillet timing for medium
  pork-roast:
    says: >-
      Roast a pork loin or leg joint at 220°C (425°F), or 200°C (400°F) fan, for 20 minutes, then at
      180°C (350°F), or 160°C (325°F) fan, allowing 60 minutes per kg (27 per lb). Rest it for 15
      minutes. It is done at 71°C (160°F) in the middle, with no pink.
    about: [pork]
    asks:
      - how long to roast pork
      - pork joint oven temp
      - 1.5kg pork loin time
      - roast pork per pound
      - leg of pork timing
      - pork roast in oven how much time
      - boneless pork loin roast
      - sunday pork joint help
      - pork roasting minutes per kg
      - how do I cook a joint of pork
      - roast pork timings
      - pork loin joint how long
      - 2kg leg of pork oven
      - 4 lb pork loin roast temp
      - pork mins per kilo
      - sunday pork joint when is it done
      - big piece pork in oven how much time
      - Pork loin joint for six on Sunday, 1.8kg, how long?
      - pierna de cerdo for Año Nuevo, minutes per kilo in oven
      - rolled leg of pork for Christmas lunch in Perth, roasting time
      - four pound center cut pork loin roast, pastor's coming, what temp
      - lombo de porco whole piece in oven, how much time
      - pork joint big as a loaf and no lable, how long to roast
  pork-pulled:
    says: >-
      For pulled pork, cook a 2 kg (4½ lb) shoulder, tightly covered, at 150°C (300°F), or 130°C
      (265°F) fan, for 5 to 6 hours, or thawed in a slow cooker on low for 8 to 10. It is ready when
      it shreds easily, at about 93°C (200°F) inside.
    about: [pork]
    asks:
      - how long for pulled pork
      - slow roast pork shoulder
      - pork butt in the oven
      - my pork won't shred
      - pulled pork oven temp
      - pork shoulder how many hour
      - pulled pork slow cooker time
      - fall apart pork how
      - boston butt timing
      - pork shoulder still too tough to pull
      - pulled pork how long
      - pork butt in crockpot
      - pork shoulder wont shred
      - carnitas oven hours
      - what temp does pork pull apart
      - slow cooker pork for sliders low or high
      - shreddy bbq pork for Bens party
      - Boston butt for the tailgate, how many hours in the oven till it shreds?
      - pork shoulder for carnitas in the crockpot while I'm at work, how long
      - pulled pork baps for a fortieth, when do I start the shoulder
      - cochinita with two kilos shoulder, oven time so it falls apart
      - kalua pig in the slow cooker for a luau, hours on low
      - my pork sholder wont pull after three hours and guests are due
  pork-tenderloin:
    says: >-
      Brown a pork tenderloin in a hot pan, then roast at 200°C (400°F), or 180°C (350°F) fan, for
      20 to 25 minutes and rest for 5. It is done at 71°C (160°F) in the middle, with no pink.
    about: [pork]
    asks:
      - how long to cook pork tenderloin
      - pork fillet in the oven
      - pork tenderloin at 400
      - and for pork fillet?
      - roast pork tenderloin temp
      - do I sear pork tenderloin first
      - pork fillet how many minute
      - 1 lb pork tenderloin time
      - bake pork tenderlion
      - best way to cook a whole pork fillet
      - pork tenderloin time
      - pork fillet oven how long
      - long thin piece of pork how to cook
      - sear tenderloin first?
      - 1 lb pork tenderloin at 400
      - pork filet temp
      - whole pork eye fillet roasting
      - Pork fillet long and thin as a rolling pin, how long to roast?
      - solomillo de cerdo for my girlfriend's parents, sear and oven time
      - hoisin glazed pork tenderloin after work, how many minutes at 400
      - bought pork tenderlion by mistake, how do i cook it
      - Kindly give timings for a whole pork fillet for a small dinner party.
      - two pork tenderloins for book club, brown first then how long
  pork-chop-pan:
    says: >-
      Fry or grill pork chops 2 cm (¾ inch) thick over a medium-high heat for 5 to 6 minutes a side,
      then rest for 5. Snip the fat so they stay flat. It is done at 71°C (160°F) in the middle,
      with no pink.
    about: [pork]
    asks:
      - how long to fry pork chops
      - pork chops minutes per side
      - grill pork chops time
      - pork loin steaks in a pan
      - how do I cook pork chops
      - pork chop on stove how long
      - bbq pork chops
      - my pork chops curl up
      - skillet pork chops timing
      - and pork chops in a pan?
      - fry pork chops how long
      - pork chops curl up in the pan
      - pork steaks under grill
      - skillet chops mins a side, pork
      - pork cutlets on the bbq
      - pork loin steaks on hob
      - stovetop porkchop timing
      - Pork chops curl up like saucers in my frying pan, how long a side?
      - chuletas de cerdo in the sartén for my kids, how many minutes
      - lemongrass pork chop for com tam, pan timing please
      - pork cutlets on the barbie for tea, how long each side
      - grandpa wants skillet pork chops like grandma's, what heat and time
      - two pork loin stakes under the grill after work, how long
  pork-chop-oven:
    says: >-
      Bake pork chops at 200°C (400°F), or 180°C (350°F) fan, for 18 to 25 minutes, depending on
      thickness, turning once, then rest for 5. It is done at 71°C (160°F) in the middle, with no
      pink.
    about: [pork]
    asks:
      - how long to bake pork chops
      - pork chops oven temp
      - and pork chops in the oven?
      - pork chops at 400
      - bone in chops in the oven
      - pork steaks oven time
      - pork chop oven how many minute
      - roast thick pork chops
      - can I do pork chops in the oven
      - baked boneless porkchops
      - pork chops in oven
      - bake pork chops at 400 how long
      - thick pork chop oven time
      - pork steaks fan oven temp
      - can i just bung pork chops in the oven
      - 4 bone in porkchops baked
      - pork chop traybake mins
      - Six pork chops to bake while I bath the kids, how long?
      - shake and bake pork chops, tossed the box, oven time
      - chuletas al horno for Sunday, which temperature for pork
      - pork chops thick as a doorstep, how long fan forced
      - honey garlik pork chops in a tray, how many mins to bake
      - I prefer not to fry at my age; how long do pork chops take in the oven?
  pork-chop-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry oiled pork chops at 190°C (375°F) for 12 to 16 minutes, turning halfway, then rest for
      5. It is done at 71°C (160°F) in the middle, with no pink.
    about: [pork]
    asks:
      - pork chops in the air fryer
      - how long to air fry pork chops
      - and pork chops in the air fryer?
      - airfryer pork steaks
      - air fryer temp for pork chops
      - boneless pork chops air fryer
      - pork chop air frier minute
      - can I air fry pork loin steaks
      - thick pork chop airfryer time
      - do I flip pork chops in the air fryer
      - pork chops air fryer
      - pork loin steaks in ninja
      - airfry porkchop temp
      - boneless pork chops air frier how long
      - flip pork chops in airfryer?
      - pork cutlet cosori mins
      - 10 min enough for pork chop in the air fryer
      - Two pork chops and a new air fryer from Christmas, what now?
      - chuleta de puerco in airfryer for husband's lunch, how many minutes
      - five spice pork chops in the ninja, time and temp
      - pork loin steaks for tea before Scouts, how long to air fry
      - bone in pork chop air frier, do i flip it and when
      - RV has only an air fryer, how long for boneless pork chops
  pork-belly:
    says: >-
      Roast a piece of pork belly, skin dried and salted, at 160°C (325°F), or 140°C (285°F) fan,
      for 2½ hours, then turn the oven to its highest for 20 minutes to crisp. Slices need about an
      hour in all. It is done when fork-tender and at least 71°C (160°F).
    about: [pork]
    asks:
      - how to cook pork belly
      - pork belly oven time
      - belly pork slices how long
      - slow roast pork belly temp
      - crispy pork belly method
      - pork belly how many hour
      - 1kg pork belly
      - pork belly strips in the oven
      - my pork belly is chewy
      - and for belly pork?
      - belly slices oven time
      - slow roast belly pork temp
      - siu yuk how long in oven
      - 1kg slab of pork belly
      - pork belly strips still chewy
      - liempo in oven timing
      - Slab of pork belly for siu yuk at New Year, how long to roast?
      - liempo in the oven for my lola's birthday, how many hours
      - belly draft slices for tea, how long in the oven
      - panceta de cerdo whole piece, I want soft inside crispy top, oven time
      - pork bellie like the gastropub does for six mates, timings
      - Guests at eight; when should a kilo of belly pork go in?
  pork-crackling:
    says: >-
      For crackling, score the pork rind, dry it uncovered in the fridge overnight, salt it and
      start the roast at 230°C (450°F), or 210°C (410°F) fan, for 25 minutes. If it stays soft, cut
      it off and grill it for a few minutes, watching closely.
    about: [pork]
    asks:
      - how to get crispy crackling
      - pork crackling didn't crisp
      - my crackling is rubbery
      - secret to pork crackling
      - pork skin not crunchy
      - can I rescue soft crackling
      - do I salt pork rind
      - how to score pork skin
      - crackeling tips
      - pork is cooked but the skin is leathery
      - crackling didnt crackle
      - pork skin is leathery
      - how to get good crackle
      - pork is done but the rind is soft
      - crunchy skin on roast pork
      - can i rescue crackling under the grill
      - pork skin not puffing
      - Crackling came out like a leather belt and Dad's gutted, can I save it?
      - cuerito on my pernil stays soft, how to make it crunchy
      - pork's done, rind is rubber, everyone's at the table, quick fix
      - how do I get crackle on the Christmas pork like Mum's
      - skin of roast pork not puffing like lechon, what I do wrong
      - doing a pork joint tomorow, what do i do tonight for good crackling
  gammon-joint:
    says: >-
      Simmer a raw gammon joint for 45 minutes per kg (20 per lb) plus 20, or roast it in foil at
      180°C (350°F), or 160°C (325°F) fan, for 65 minutes per kg plus 30. Glaze for the last 20
      minutes. It is done at 71°C (160°F) inside; cured meat stays pink.
    about: [ham]
    asks:
      - how long to cook gammon
      - boil a gammon joint
      - roast gammon per kg
      - 1kg gammon time
      - how to cook a raw ham joint
      - christmas gammon timings
      - gammon in oven how much time
      - when do I glaze gammon
      - boil or roast gammon
      - gamon joint cooking
      - how long to boil gammon
      - raw christmas ham cooking time
      - 1.5kg gammon in oven
      - when to glaze the ham
      - bacon joint timing
      - gammon joint still pink after 2 hours is it done
      - boil or roast uncooked ham
      - Two kilo gammon for Boxing Day, how long to boil and glaze?
      - bacon joint for bacon and cabbage, Mammy's coming, simmering time
      - raw gammon for Christmas in Durban, how long in the oven
      - uncooked ham joint for the wake sandwiches, minutes per pound
      - gamon in cola for new year, how long dose it simmer
      - When does the honey glaze go on a roasting gammon, and what total time?
  gammon-steak:
    says: >-
      Fry or grill gammon steaks for 4 to 5 minutes a side, or air-fry at 180°C (350°F) for 10 to 12
      minutes, snipping the fat so they don't curl. They are done when firm and 71°C (160°F) inside;
      cured meat stays pink.
    about: [ham]
    asks:
      - how long to cook gammon steaks
      - fry gammon steak
      - gammon steak in the air fryer
      - grill gammon steak time
      - ham steak in a skillet
      - gammon steak curls up
      - gammon slice how many minute
      - ham steak minutes per side
      - and gammon steaks?
      - best way to do gamon steak
      - gammon steak how long
      - gammon steaks air fryer
      - ham steak in skillet
      - gammon curls up in pan
      - gammon egg and chips how do i do the gammon
      - grill gammon slices time
      - bacon chop thick round ham slice mins
      - Gammon, egg and chips for Grandad, how long do the steaks fry?
      - my gammon steak curls up like a hat under the grill
      - bacon chops for tea in the air fryer, how many minutes
      - pub style gamon and pineapple for two, how long each side
      - I bought round gammon slice, never see before, how to cook in pan
      - Raw horseshoe gammon steaks for supper; what grilling time do you suggest?
  pork-ribs:
    says: >-
      Bake pork ribs wrapped in foil at 150°C (300°F), or 130°C (265°F) fan, for 2½ to 3 hours, then
      unwrap, glaze if you like, and grill for 5 to 10 minutes. They are done when the meat shrinks
      from the bone ends and a knife slides in easily.
    about: [pork rib, pork]
    asks:
      - how long to cook ribs
      - ribs in the oven
      - fall off the bone ribs
      - baby back ribs temp
      - spare ribs baking time
      - my ribs are tough
      - pork rib how many hour
      - do I wrap ribs in foil
      - when to sauce ribs
      - rack of ribs timing
      - ribs in oven how long
      - baby backs temp
      - spare ribs in foil time
      - when does bbq sauce go on ribs
      - rack of ribs no smoker
      - my pork ribs are chewy after an hour
      - Baby backs for Father's Day and no smoker, how long in the oven?
      - costillas de cerdo in foil, how many hours to be soft
      - rack of pork ribs for the footy, want them falling off the bone
      - St Louis spares for the block party, oven temp and when to sauce
      - char siu style spare ribs baked for family dinner, how long
      - my oven pork ribs are allways chewy, how low and slow
  sausage-pan:
    says: >-
      Fry or grill thick sausages over a medium heat for 15 to 20 minutes, turning often; thin ones
      take 10 to 12. Don't prick them, and lower the heat if they split. Cook to 75°C (167°F) in the
      middle, with no pink left.
    about: [sausage]
    asks:
      - how long to fry sausages
      - sausages under the grill
      - sausages burn outside raw inside
      - should I prick sausages
      - how do I cook sausages
      - sausage in pan how many minute
      - why do my sausages burst
      - bbq sausages time
      - brats on the stove
      - sausges frying time
      - sausages burst in the pan
      - should i prick sausages
      - snags on the barbie time
      - bangers burnt outside raw in middle
      - chipolatas under grill
      - Snags for the school sausage sizzle, how long do they need?
      - bangers keep bursting in the frying pan before the middle's cooked
      - fresh brats in a skillet for game night, how many minutes
      - boerewors in a pan because rain killed the braai, how long
      - longganisa for breakfast, do I prick them and how long to fry
      - cumberland sausiges under the grill for the lads, timing
  sausage-oven:
    says: >-
      Bake sausages at 200°C (400°F), or 180°C (350°F) fan, for 25 to 30 minutes, turning once; thin
      ones take about 20. Cook to 75°C (167°F) in the middle, with no pink left.
    about: [sausage]
    asks:
      - how long do sausages take in the oven
      - bake sausages temp
      - and sausages in the oven?
      - sausages at 200
      - chipolatas oven time
      - italian sausage at 400
      - sausage oven how many minute
      - can I roast sausages
      - tray of bangers in the oven
      - oven cook sausges
      - sausages in oven
      - bake sausages what temp
      - 12 bangers oven how long
      - chipolatas fan oven time
      - can i do snags in the oven instead
      - sausage traybake mins
      - Two dozen bangers for bonfire night, how long in the oven?
      - chipolatas for the kids' party, baking time and temperature
      - Italian sausage links on a sheet pan after work, how long
      - linguiça fresca in the oven for family, how many minutes
      - cant be bothered standing over the snags, how long to bake them
      - Lincolnshire sausages for the church breakfast; what oven setting, please?
  sausage-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry thick sausages at 180°C (350°F) for 12 to 15 minutes, turning halfway; thin ones take
      8 to 10. Cook to 75°C (167°F) in the middle, with no pink left.
    about: [sausage]
    asks:
      - sausages in the air fryer
      - how long to air fry sausages
      - and sausages in the air fryer?
      - airfryer sausage temp
      - chipolatas air fryer
      - brats in air fryer time
      - sausage air frier minute
      - can I air fry raw sausages
      - bangers in the airfryer
      - sausage links air fryer setting
      - sausages air fryer
      - snags in the airfryer how long
      - brats ninja temp
      - chipolatas air fry
      - 6 fresh cumberlands in air frier
      - breakfast links airfryer mins
      - 10 min enough for sausages in cosori
      - Snags in the air fryer before school pickup, how long?
      - fresh bratwurst for two, airfryer temp and minutes please
      - bangers and mash tonight, how long do sausages get in the Ninja
      - raw chorizo parrillero for choripán in air fryer, what time
      - skinny breakfast links for the kids, air frier setting
      - hungover, want a sausige butty, how long to air fry them
  sausage-frozen:
    says: >-
      If the pack allows, cook separate frozen sausages in the oven at 190°C (375°F), or 170°C
      (340°F) fan, for 30 to 35 minutes, or air-fry at 180°C (350°F) for 16 to 20, turning twice.
      Cook to 75°C (167°F) in the middle, with no pink left.
    about: [sausage]
    asks:
      - how long to cook sausages from frozen
      - frozen sausages in the oven
      - and sausages from frozen?
      - frozen sausages air fryer
      - forgot to defrost the sausages, how long
      - sausage from freezer how cook
      - what temp for frozen sausages
      - bake frozen bangers
      - do frozen sausages take longer
      - air fry sausages from frozen
      - cook sausages from frozen?
      - forgot to defrost the snags
      - bangers straight from freezer to oven
      - frozen brats how long
      - sausages rock solid and Harry wants hot dogs now
      - richmond frozen sausage time
      - Bangers are frozen like tent pegs and tea's at five, how long to cook?
      - forgot to thaw the snags, oven time from frozen please
      - freezer brats straight into the air fryer for the boys, how many minutes
      - salchichas raw and frozen, how much time in oven
      - frozen richmond sausiges, lost the bag, what temp
      - Unexpected guests for breakfast; how do I cook sausages from the freezer?
  bacon-pan:
    says: >-
      Lay bacon in a cold pan and fry over a medium heat for 3 to 5 minutes a side, or grill it for
      3 to 4 a side. It is done when the fat is golden, and it crisps further as it drains on
      kitchen paper.
    about: [bacon]
    asks:
      - how long to fry bacon
      - how to get crispy bacon
      - bacon under the grill
      - do I need oil for bacon
      - my bacon is floppy
      - bacon in pan how many minute
      - how do I cook bacon
      - start bacon in a cold pan?
      - streaky rashers frying time
      - skillet bacon
      - how to fry bacon
      - crispy bacon in skillet
      - rashers under grill how long
      - bacon hot or cold pan
      - bacon for butties on the hob
      - how do i know bacon is done
      - my fried bacon stays floppy
      - Rashers for a full Irish, how long a side in the pan?
      - my bacon is floppy as a sock, want it diner crisp on the stove
      - tocino strips for my son's breakfast, start with cold pan or hot
      - back bacon under the grill for the builders' butties, how long
      - never fryed bacon, making mum breakfast in bed, how
      - Middle rashers in the frypan for brekkie, what heat and time?
  bacon-oven:
    says: >-
      Bake bacon in one layer on a lined, rimmed tray at 200°C (400°F), or 180°C (350°F) fan, for 12
      to 20 minutes, depending on thickness. It is done when the fat is golden and the edges are
      crisp.
    about: [bacon]
    asks:
      - bacon in the oven
      - how long to bake bacon
      - and bacon in the oven?
      - oven bacon temp
      - bacon at 400
      - cook lots of bacon at once
      - sheet pan bacon
      - bacon oven how many minute
      - do I flip bacon in the oven
      - thick cut bacon baking time
      - bake bacon temp
      - bacon for 10 people on a sheet pan
      - streaky in fan oven how long
      - oven bacon 400 mins
      - whole pack of rashers on a tray
      - can i bake bacon so i dont stand there frying
      - Brunch for twelve, how do I do all the bacon in the oven?
      - streaky rashers on a tray for the rugby club, how long
      - thick cut bacon for BLTs, sheet pan temp and time
      - I hate oil jumping, how to bake the bacon in oven
      - christmas morning baccon in the fan oven, how many mins
      - Catering a charity breakfast; how long should trays of bacon bake?
  bacon-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry bacon in one layer at 180°C (350°F) for 7 to 10 minutes, turning once, and empty the
      fat between batches so it doesn't smoke. It is done when the fat is golden.
    about: [bacon]
    asks:
      - bacon in the air fryer
      - how long to air fry bacon
      - and bacon in the air fryer?
      - airfryer bacon temp
      - crispy bacon air fryer
      - rashers in the airfryer
      - bacon air frier minute
      - can I air fry bacon
      - back bacon air fryer time
      - streaky bacon air fryer setting
      - bacon air fryer
      - rashers in the ninja
      - bacon makes my airfryer smoke
      - crispy bacon air fry time
      - back bacon air frier temp
      - can bacon go in airfryer
      - 4 slices bacon cosori before school
      - Quick bacon sarnie before work, how long in the air fryer?
      - my airfryer smokes like a chimney on the second lot of bacon
      - streaky rashers in the Ninja for the kids, what temperature
      - tocineta in air fryer for arepas, how many minutes
      - bacon for brekky rolls in the air frier, do i turn it
      - Student halls, air fryer only, how do I get crisp bacon
  burger-pan:
    says: >-
      Fry, grill or barbecue meat burgers 2 cm (¾ inch) thick over a medium-high heat for 5 to 7
      minutes a side, without pressing them. Cook to 75°C (167°F) in the middle, with no pink left.
    asks:
      - how long to cook burgers
      - burgers minutes per side
      - hamburger patties on the stove
      - bbq burgers time
      - grill beef burgers how long
      - burger in pan how many minute
      - homemade burgers frying time
      - quarter pounder cooking time
      - how long do hamburgers take on the grill
      - should I press burgers while frying
      - patties on the grill mins a side
      - beef burgers in frying pan
      - rissoles on the barbie
      - should i squash burgers while they cook
      - hamburger skillet time
      - lamb burgers bbq when are they done
      - Cookout for the whole Little League team, how long a side for burgers?
      - beef rissoles flattened like patties on the barbie, how many minutes
      - hamburguesas caseras in the pan, how long each side
      - homemade lamb burgers for the lads, should I squash them and how long
      - quater pounders in cast iron for movie night, timing
      - beef patties on the braai for my daughter's party, what heat
  burger-oven-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry fresh meat burgers at 190°C (375°F) for 12 to 15 minutes, or bake at 200°C (400°F), or
      180°C (350°F) fan, for 18 to 22, turning once. Cook to 75°C (167°F) in the middle, with no
      pink left.
    asks:
      - burgers in the air fryer
      - burgers in the oven
      - and burgers in the air fryer?
      - and burgers in the oven?
      - bake hamburger patties
      - airfryer beef burger time
      - burger oven how many minute
      - air fry hamburgers temp
      - can I oven cook burgers
      - beefburger air frier
      - burgers in air fryer
      - can i bake burgers
      - fresh patties oven temp
      - quarter pounders in ninja
      - homemade hamburger airfry time
      - 8 turkey burgers in oven how long
      - chilled beef burgers fan oven
      - Rain's ruined the barbecue, how long for fresh burgers in the oven?
      - butcher's beef patties in the air fryer for two, temp and time
      - hamburguesa fresh meat in airfryer, how many minutes please
      - twelve homemade burgers for a sleepover, can I bake them all and how long
      - dont want grease everywere, fresh burger in the ninja how long
      - My wife left two raw beefburgers for supper; what air fryer setting?
  burger-frozen:
    says: >-
      If the pack allows, cook frozen meat burgers in the oven at 200°C (400°F), or 180°C (350°F)
      fan, for 25 to 30 minutes, or air-fry at 180°C (350°F) for 16 to 20, turning halfway. Cook to
      75°C (167°F) in the middle, with no pink left.
    asks:
      - how long to cook frozen burgers
      - and burgers from frozen?
      - frozen patties in the air fryer
      - frozen burgers oven time
      - hamburger straight from the freezer
      - didn't defrost the burgers, how long
      - burger frozen how cook
      - frozen quarter pounders timing
      - what temp for frozen beef burgers
      - airfry burgers from frozen
      - frozen burgers how long
      - frozen patties air fryer
      - do i need to thaw burgers
      - burgers straight from the freezer in oven
      - bubba burger in ninja frozen
      - forgot to defrost hamburgers
      - box of frozen quarter pounders lost instructions
      - Frozen quarter pounders and hungry teenagers, how long in the oven?
      - Bubba burgers straight from the freezer to the air fryer, minutes
      - patties like hockey pucks, no time to thaw, how do I cook them
      - hamburguesas congeladas for the children, what oven temperature
      - binned the box off the frozen beefburgers, how long in the ninja
      - frozen beef pattys for after footy training, baking time
  burger-falling-apart:
    says: >-
      To keep burgers and meatballs together, use mince with 15 to 20% fat, mix it with salt until
      just tacky, and keep wet additions small. Chill them for 30 minutes, and let a crust form
      before you turn them.
    tips:
      - One egg and 30 g of breadcrumbs will bind 500 g of mince.
      - A tablespoon of potato starch helps a wet mixture hold.
    asks:
      - my burgers fall apart
      - meatballs break up in the sauce
      - how to make patties hold together
      - homemade burgers crumble
      - meatball mixture too wet
      - why do my meatballs disintegrate
      - kofta break in pan
      - burgers break when I flip them
      - what fat mince holds best for burgers
      - stop hamburgers crumbling on the grill
      - burgers fall apart
      - meatballs disintegrated in the sauce
      - do i need egg to hold patties together
      - kofta breaking in pan
      - rissoles crumble when i flip
      - what binds mince
      - my homemade burgers turned into sloppy joes
      - My rissoles crumble like sandcastles as soon as I turn them
      - albóndigas break in the pan, my abuela's never did, why
      - mutton kofta are opening while frying and guests are coming
      - half the homemade burgers fell through the grill at our cookout
      - frikkadels wont hold togther, is my mince too lean
      - How can I stop beef patties disintegrating at Saturday's barbecue?
  meatball-times:
    says: >-
      Bake walnut-sized meatballs at 200°C (400°F), or 180°C (350°F) fan, for 18 to 20 minutes,
      air-fry at 190°C (375°F) for 10 to 12, or brown them and simmer in sauce for 15. From frozen,
      allow half as long again. Cook to 75°C (167°F) in the middle, with no pink left.
    about: [meatball]
    asks:
      - how long to cook meatballs
      - meatballs in the oven
      - meatballs in the air fryer
      - simmer meatballs in sauce time
      - frozen meatballs how long
      - and meatballs from frozen?
      - meatball fry how many minute
      - bake meatballs at 400
      - turkey meatballs cooking time
      - meat balls oven temp
      - meatballs oven how long
      - meatballs air fryer
      - frozen ikea meatballs time
      - how long simmer meatballs in sauce
      - turkey meatballs bake temp
      - albondigas when are they cooked
      - small mince balls for spaghetti mins
      - Forty meatballs for the team pasta night, how long to bake?
      - albóndigas already browned, how many minutes in the tomato sauce
      - frozen Swedish meatballs for the kids, air fryer time
      - lamb kofta balls the size of walnuts, oven timing for guests
      - nonnas polpette but baked, what temp and how long
      - frikkadels in the airfryer for Sunday lunch, how many minuts
  mince-browning:
    says: >-
      Spread mince in a hot, wide pan, leave it for 3 minutes to brown, then break it up and fry for
      5 to 7 more. If it turns watery, keep cooking until the liquid has gone. Cook to 75°C (167°F)
      in the middle, with no pink left.
    asks:
      - how to brown mince
      - how long to cook ground beef
      - mince goes grey and watery
      - frying minced beef time
      - ground turkey in a skillet how long
      - keema how long fry
      - water coming out of my mince
      - do I need oil for ground beef
      - how to break up mince in the pan
      - browning hamburger meat
      - ground beef swimming in water
      - mince goes grey
      - how long to cook hamburger meat for tacos
      - keema releasing water
      - when is turkey mince done
      - frying mince for spag bol
      - Mince for spag bol is grey and swimming like dishwater, how do I brown it?
      - ground beef for taco Tuesday, how long in the skillet
      - keema is leaving so much water, how to get it browned
      - carne molida for picadillo, how many minutes to fry
      - mince and tatties for my dad, how do i broon the mince
      - first time cooking hamburger meat for sloppy joes, what do I do
  meat-resting:
    says: >-
      Rest steaks, chops and chicken pieces for 5 minutes, a whole chicken or joint for 15 to 20,
      and a turkey for 30 to 45, loosely covered with foil. The meat finishes cooking and loses less
      juice when cut.
    asks:
      - how long to rest meat
      - why rest steak
      - do I need to rest a roast chicken
      - resting time for beef joint
      - should I cover meat while it rests
      - juice runs out when I cut the meat
      - how long should turkey sit before carving
      - meat wait before cut how long
      - will the roast go cold while resting
      - can I skip resting the lamb
      - do i need to let steak sit
      - juice runs everywhere when i carve
      - turkey stand time before carving
      - can i cut the chicken straight away
      - why rest a roast
      - cover lamb with foil after oven how long
      - Everyone's starving, how long must the roast sit before I carve?
      - cut my steak and the plate flooded like a pond, should I have waited
      - turkey's out and the potatoes need ages, how long should it rest
      - recipe says let the picanha reposar, what for and how many minutes
      - dad says leave the chook under foil before carving, how long
      - Is there any real purpose in resting a leg of lamb before serving?
  meat-marinating:
    says: >-
      Marinate in the fridge: 15 to 30 minutes for fish, 2 to 12 hours for chicken, and up to 24 for
      red meat. Keep very acidic marinades to 2 hours on meat, or it turns mushy. Pat dry before
      cooking, and throw away the used marinade.
    asks:
      - how long to marinate chicken
      - marinating time for steak
      - can I marinate overnight
      - is 30 minutes enough to marinate
      - can you marinate too long
      - how long to marinade pork
      - fish marinate how much time
      - do I wipe off marinade before frying
      - marinated meat went mushy
      - minimum time to marinate lamb
      - can i marinate overnight
      - fish in marinade how long
      - lime marinade made the meat mushy
      - tikka in yogurt since morning too long?
      - can i reuse marinade
      - bulgogi soak time, fridge or counter
      - Jerk chicken for Saturday's party, how far ahead should I marinate it?
      - carne asada in lime juice went mushy, how long is too long
      - bulgogi beef for guests tomorrow, how many hours in the marinade
      - chicken in dahi masala for tikka, overnight or two hours is enough
      - how long shud fish sit in chermoula before I cook it
      - lamb sosaties for the braai, what's the best marinating time
  meat-searing:
    says: >-
      To brown meat well, pat it dry, heat the oil until it shimmers and cook small batches with
      space between the pieces. Leave them for 2 to 3 minutes, until they let go of the pan.
      Browning adds flavour but doesn't cook the inside.
    asks:
      - how to brown meat properly
      - my meat goes grey instead of brown
      - why sear meat before stewing
      - meat steams in the pan
      - chicken sticks to the pan when I sear it
      - do I have to brown beef first
      - meat give water not brown
      - how to get a good sear
      - why brown in batches
      - beef chunks won't colour
      - meat wont brown
      - beef chunks go grey and steam
      - how to get a crust on meat
      - why sear in batches
      - what does seal the meat mean
      - no colour on my lamb for tagine
      - browning pork cubes before stew how
      - Beef for my casserole goes grey as a pavement instead of brown
      - recipe says sellar la carne before the stew, how to do it
      - lamb pieces just boil in their juice when I try to brown them for curry
      - how do I get that steakhouse crust on chuck before the crockpot
      - browning oxtail for sunday and it sticks and wont colour
      - Why must stewing meat be browned in batches when I'm in a hurry?
  breading-falls-off:
    says: >-
      For a coating that stays on, pat the food dry, keep each layer thin and press the last one on
      firmly. Chill for 20 minutes, then fry in oil at 175°C (350°F) without crowding, turning only
      once.
    tips:
      - A light dusting of cornflour first gives the coating something to grip.
      - Dip in flour, then beaten egg, then breadcrumbs.
    asks:
      - breading falls off my chicken
      - how to make breadcrumbs stick
      - coating comes off in the pan
      - schnitzel crust slides off
      - how do I bread chicken
      - crumb not stay on fish
      - what order for breading
      - katsu coating peels away
      - my breaded pork goes soggy and bare
      - fried chicken loses its crust
      - breadcrumbs fall off
      - schnitzel coating slid off
      - how to make crumbs stick
      - katsu crust peels away
      - fried chicken went bald in the oil
      - panko all left in the pan
      - coating not holding on my eggplant parm
      - Crumbs slide off my schnitty like a wet sock, how do I keep them on?
      - milanesa loses all the pan rallado in the oil, why
      - panko falls off the tonkatsu when I turn it for my kids
      - chicken fried steak went bald in the skillet with company watching
      - cutlet coating is coming out in the kadai, what to do
      - my fried chiken crust ends up at the bottom of the pot
