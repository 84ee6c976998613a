# Model-written. No expert has reviewed these.
kind: technique
answers:
  salmon-oven:
    says: >-
      Bake salmon or trout fillets at 200°C (400°F), or 180°C (350°F) fan, for 12 to 15 minutes, or
      15 to 20 in foil; a whole side takes 20 to 25. The fish is done when it is opaque and flakes
      easily, at 63°C (145°F).
    about: [salmon, trout]
    asks:
      - how long to bake salmon
      - salmon oven temp
      - salmon at 400
      - salmon in foil how long
      - and salmon in the oven?
      - side of salmon roasting time
      - salmon oven how many minute
      - how do I cook salmon fillets
      - bake trout fillets
      - samon baking time
      - salmon in oven how long
      - what temp to bake salmon
      - whole side of salmon for 8 people timing
      - trout fillets in foil how many mins
      - 2 bits of samon fan oven
      - is 15 min at 400 enough for salmon
      - salmon traybake when is the fish ready
      - Whole side of salmon for Mum's seventieth, how long in the oven?
      - two salmon fillets after work, what temp and how many minutes
      - miso salmon for my children, how long I bake it
      - ocean trout fillets for Christmas lunch, fan forced timing
      - salmón en papillote with foil, how much time in oven
      - doctor says eat more fish, never baked samon, how
      - Would you give me the baking time for six salmon portions for a luncheon?
      - so the salmon's on a tray with lemon what do I put the oven on
      - sockeye my brother caught, filleted, how long at 400
      - tandoori masala salmon pieces in OTG, how many minutes
      - salmon darnes for Good Friday, how long in a foil parcel
      - salmon fillet thick as a paperback and guests at seven, oven time
  salmon-pan:
    says: >-
      Pat salmon dry and fry it skin down in hot oil over a medium-high heat for 4 to 5 minutes,
      then turn for 2 to 3 more. The fish is done when it is opaque and flakes easily, at 63°C
      (145°F).
    about: [salmon, trout]
    asks:
      - how long to pan fry salmon
      - salmon on the stove
      - salmon skin side down first?
      - and salmon in a pan?
      - seared salmon minutes per side
      - skillet salmon
      - salmon fry how many minute
      - when do I flip salmon
      - cook salmon on the hob
      - pan fried trout fillet time
      - pan fried salmon how long
      - salmon in skillet which side first
      - no oven can i do salmon on the hob
      - how many mins each side salmon
      - rawas salmon piece on tawa how much time
      - searing salmon for rice bowls
      - when do i flip salmon in the frypan
      - Cooking for a date, how long does salmon get each side in the pan?
      - salmón a la plancha, skin first or no, how many minutes
      - teriyaki salmon fillet in frying pan for bento, timing please
      - Tassie salmon in the frypan for tea, what heat
      - rawas style masala on salmon fillet, how long on tawa
      - only got a hob in this flat, how do i fry samon
  salmon-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry oiled salmon fillets, skin down, at 190°C (375°F) for 8 to 12 minutes, with no need to
      turn. The fish is done when it is opaque and flakes easily, at 63°C (145°F).
    about: [salmon, trout]
    asks:
      - salmon in the air fryer
      - how long to air fry salmon
      - and salmon in the air fryer?
      - airfryer salmon temp
      - salmon fillet air frier minute
      - can I air fry salmon
      - do I flip salmon in the air fryer
      - air fryer trout
      - two salmon fillets airfryer time
      - salmon air fryer setting
      - salmon air fryer
      - how long for 2 salmon fillets in the ninja
      - do i flip salmon in the airfryer
      - teriyaki salmon air fry temp
      - fresh salmon in air frier 10 mins ok?
      - kids starving, salmon in the cosori what setting
      - airfry samon skin up or down
      - Don't want the flat smelling of fish, how long for salmon in the air fryer?
      - honey garlic salmon in the ninja between meetings, temp and time
      - salmón fresh in airfryer for my mother, I need to turn it?
      - two miso salmon fillets, skin on, air fry how many minutes
      - samon for the toddlers tea in the air frier, how long
      - Newly widowed and learning; how do I air-fry one salmon fillet?
  salmon-frozen:
    says: >-
      Bake frozen salmon fillets at 200°C (400°F), or 180°C (350°F) fan, for 25 to 30 minutes,
      covered for the first 15, or air-fry at 180°C (350°F) for 15 to 18. The fish is done when it
      is opaque and flakes easily, at 63°C (145°F).
    about: [salmon, trout]
    asks:
      - how to cook salmon from frozen
      - frozen salmon in the oven
      - and salmon from frozen?
      - frozen salmon air fryer
      - forgot to thaw the salmon, how long
      - salmon from freezer how many minute
      - bake frozen salmon temp
      - air fry salmon from frozen
      - does frozen salmon take longer
      - frozen samon fillet time
      - forgot to defrost the salmon
      - can salmon go in the oven frozen
      - frozen salmon air fryer time
      - costco salmon rock solid dinner in 40 min
      - cook salmon without thawing
      - salmon is ice from freezer how to bake
      - how much longer if the salmons still frozen
      - Salmon's stiff as a plank and dinner's at six, how long from frozen?
      - costco frozen salmon portions straight into the air fryer, minutes
      - I forgot descongelar the salmon, what oven time
      - freezer salmon for the kids after swimming, bake covered or not
      - didnt defrost the samon fillets, what temp do they go in at
      - A friend has called unexpectedly; how do I bake salmon still frozen?
  salmon-white-stuff:
    says: >-
      The white stuff that oozes from salmon as it cooks is albumin, a normal fish protein squeezed
      out by heat. For less of it, salt the fish 15 minutes ahead, cook it gently and stop at 63°C
      (145°F).
    about: [salmon, trout, fish]
    asks:
      - what is the white stuff on salmon
      - white goo coming out of my salmon
      - how to stop salmon leaking white
      - salmon has white foam after baking
      - albumin on salmon
      - white thing come out from salmon when cook
      - is the white gunk on cooked salmon fat
      - why does salmon ooze
      - creamy blobs on my cooked fish
      - white curds on salmon fillet
      - white goo on my salmon
      - whats the foamy stuff coming out the salmon
      - salmon leaking something like egg white
      - is that fat on top of my baked salmon, the creamy blobs
      - Ruby wont touch salmon with the white gunk how do i stop it
      - salmon making milk when cooking
      - white curds on cooked trout normal?
      - Salmon oozed white goo like toothpaste and my son won't touch it, what is it?
      - white foam is coming from my salmon in oven, why
      - want pretty salmon for guests without those white curds on top
      - what's the milky gunk on my air fried samon fillets
      - My baked salmon looks as if it sweated egg white. What causes this?
      - shiozake gets white blobs when I grill, how to have less
  white-fish-oven:
    says: >-
      Bake cod, haddock or other white fish fillets at 200°C (400°F), or 180°C (350°F) fan, for 12
      to 15 minutes, or 8 to 10 if thin. The fish is done when it is opaque and flakes easily, at
      63°C (145°F).
    about: [fish]
    asks:
      - how long to bake cod
      - white fish in the oven
      - haddock oven temp
      - tilapia at 400
      - how long does fish take in the oven
      - and cod in the oven?
      - fish fillet oven how many minute
      - cod loin roasting time
      - baked hake timing
      - white fish in a parcel how long
      - cod in the oven how long
      - bake tilapia temp
      - haddock loins fan oven timing
      - barramundi fillets baked how many mins
      - basa in otg what temperature
      - is 20 min too long to bake hake
      - got fresh pollock want to just bung it in the oven
      - Cod loins for Good Friday, how long do they bake?
      - hake fillets with lemon for my ouma, oven time
      - merluza fillet al horno for the children, how many minutes
      - flathead fillets thin as a ruler, how long fan forced
      - basa fillet with green masala in OTG, what temperature
      - tilapia for lent, never baked it, how long at 400
  white-fish-pan:
    says: >-
      Pat white fish dry and fry in hot oil over a medium-high heat, turning once: 2 to 3 minutes a
      side for thin fillets, or 4 to 5 for thick ones. The fish is done when it is opaque and flakes
      easily, at 63°C (145°F).
    about: [fish]
    asks:
      - how long to pan fry cod
      - frying sea bass fillets
      - tilapia in a skillet
      - and white fish in a pan?
      - fish fry how many minute each side
      - haddock on the stove
      - how do I pan fry fish
      - plaice frying time
      - sear white fish
      - cook basa on the hob
      - how long to fry cod
      - sea bass fillets in frying pan time
      - tilapia on the stove for tacos
      - flathead in the frypan mins per side
      - basa tawa fry how much time
      - thin plaice fillets on the hob
      - pan cooking a thick bit of halibut
      - Flathead fillets Dad caught, how long a side in the frypan?
      - tilapia for fish tacos tonight, skillet timing please
      - surmai style masala on basa fillets, how many minutes on tawa
      - filete de merluza in pan for my baby's grandmother, how long
      - thick bit of haddok for tea, how long do i fry it
      - Kingklip fillets for two guests; how should I pan-fry them?
  white-fish-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry oiled white fish fillets at 190°C (375°F) for 8 to 12 minutes, or 13 to 17 from
      frozen. The fish is done when it is opaque and flakes easily, at 63°C (145°F).
    about: [fish]
    asks:
      - cod in the air fryer
      - how long to air fry fish
      - and white fish in the air fryer?
      - tilapia airfryer time
      - haddock air fryer temp
      - frozen cod in the air fryer
      - fish fillet air frier minute
      - sea bass air fryer
      - can I air fry plain fish
      - air fry frozen white fish
      - cod air fryer time
      - tilapia in airfryer temp
      - plain haddock in the ninja no batter
      - can i air fry basa
      - frozen unbreaded hake in air fryer
      - snapper fillet air frier how long
      - sea bass fillets cosori setting
      - Plain cod fillet for my diet, how long in the air fryer?
      - hoki fillets, no crumbs, airfryer time for tea
      - tilapia with pepper rub for my husband, air fry how many minutes
      - frozen plain haddock in the ninja after work, what setting
      - basa tikka fillet in air frier, temperature pls
      - filete de pescado blanco in air fryer for tacos, how long
  white-fish-frozen:
    says: >-
      Rinse any ice off frozen white fish fillets, pat dry, oil them and bake at 200°C (400°F), or
      180°C (350°F) fan, for 20 to 25 minutes. The fish is done when it is opaque and flakes easily,
      at 63°C (145°F).
    about: [fish]
    asks:
      - how to cook cod from frozen
      - frozen fish fillets in the oven
      - and white fish from frozen?
      - bake frozen tilapia
      - didn't defrost the haddock, how long
      - fish from freezer direct to oven time
      - frozen white fish temp
      - how much longer for frozen fish
      - frozen pollock cooking time
      - oven cook frozen basa
      - bake cod from frozen?
      - tilapia still frozen can it go in oven
      - forgot to get the haddock out of the freezer
      - bag of plain frozen pollock how do i cook it
      - basa has ice all over it can i just bake
      - no time to thaw the hoki
      - frozen white fish oven mins
      - Cod fillets are covered in ice like a windscreen, how do I bake them frozen?
      - frozen hake for supper and no time to thaw, oven time
      - merluza congelada without breading, how many minutes in oven
      - bag of plain frozen pollock for the kids, what temp
      - basa straight from deep freezer, how long to bake for dinner
      - forgot to get the haddok out, how long from frozen in the oven
  fish-poach-steam:
    says: >-
      Poach fish fillets in barely simmering water for 6 to 10 minutes, or steam them for about the
      same, depending on thickness. The fish is done when it is opaque and flakes easily, at 63°C
      (145°F).
    about: [fish]
    asks:
      - how to poach fish
      - poached salmon how long
      - steam fish time
      - how long to poach smoked haddock
      - boil fish how many minute
      - steaming cod fillets
      - poach fish for fish pie
      - and if I steam the salmon?
      - simmer fish in water
      - gentle way to cook fish in liquid
      - how long to steam fish
      - poaching haddock for fish pie
      - cod in bamboo steamer with ginger time
      - can i boil fish fillet
      - poached salmon how many mins
      - gentle no oil way to cook fish in water
      - simmer smoked haddock for kedgeree how long
  fish-grill:
    says: >-
      Grill or barbecue oiled fish fillets on a medium-high heat for 8 to 10 minutes in all for each
      2.5 cm (1 inch) of thickness, turning once at most. The fish is done when it is opaque and
      flakes easily, at 63°C (145°F).
    about: [fish]
    asks:
      - how long to grill salmon
      - fish on the bbq
      - broil salmon time
      - grill mackerel fillets
      - and fish under the grill?
      - barbecue fish how many minute
      - broiled cod timing
      - grilling fish fillets
      - salmon on the barbeque
      - how do I grill fish
      - fish on the bbq how long
      - grilling salmon time
      - barra on the barbie
      - mackerel fillets under the grill
      - how long to broil cod
      - swordfish on the weber mins a side
      - mahi mahi gas grill what heat
      - Barra fillets on the barbie for Christmas Day, how long?
      - snoek fillets on the braai for friends, how many minutes
      - saba fillet under the grill for breakfast, timing please
      - filete de dorado on the parrilla, how long and I turn it?
      - halibut an inch thick, neighbors coming, what heat on the gas grill
      - mackrel fillets off the boat, how long on the beach barbecue
  fish-whole:
    says: >-
      Slash and oil a whole gutted fish and roast at 200°C (400°F), or 180°C (350°F) fan: 20 to 25
      minutes for 500 g (1 lb), or 30 to 35 for 1 kg. It is done when the flesh is opaque and lifts
      from the backbone, at 63°C (145°F).
    about: [fish]
    asks:
      - how to cook a whole fish
      - whole sea bass in the oven
      - roast whole trout time
      - whole bream how long
      - full fish with head oven time
      - bake a whole snapper
      - fish on the bone oven temp
      - whole mackerel baking
      - 1kg whole fish timing
      - bought a whole fish, how do I roast it
      - how to cook a whole sea bass
      - bream with head on oven time
      - 1kg snapper baked how long
      - grandad caught a trout, its gutted, how do i roast it
      - full pomfret in oven
      - branzino on the bone what temp
      - how do i tell a whole fish is cooked by the spine
      - Neighbour gave me a whole gutted snapper, eyes and all, how do I roast it?
      - whole tilapia with pepper sauce in the oven for visitors, how long
      - huachinango entero al horno, one kilo, how many minutes
      - full pomfret with masala, cleaned already, OTG time please
      - two hole sea bream for our aniversary, what oven temp
      - whole bangus, gutted, baked for lola, how do I know it's done
  fish-sticking:
    says: >-
      Fish sticks or breaks when it is wet, the pan is cool or it is moved too soon. Pat it dry, lay
      it in hot oil in a non-stick pan and leave it for 3 to 4 minutes, until it lifts easily. Turn
      it only once.
    about: [fish]
    asks:
      - fish sticks to the pan
      - my fish falls apart when I flip it
      - salmon skin stuck to the skillet
      - how to stop fish sticking
      - cod breaks up when frying
      - fish break in pan why
      - how to turn fish without breaking it
      - fish tears in stainless steel
      - fillet glued to the frying pan
      - keep fish in one piece
      - fish fell apart in the pan
      - cod stuck to the skillet
      - my tilapia turns to flakes when i flip
      - salmon skin stays behind on the pan
      - fish fry breaking on tawa
      - how to turn fillets in one piece
      - wanted sea bass got fish mush glued to the frypan
      - Tried to flip the cod for guests and it's now fish confetti
      - mojarra sticks to the pan and loses all the skin, why
      - rohu pieces break in the kadai when I turn them
      - barra welded itself to the frypan again, what's the trick
      - my tilapia scatter inside the pan whenever I fry it
      - catfish fillets glue to my skillet like wallpaper, help
      - samon leaves half itself on the pan evry time
      - How may I turn a delicate sole fillet without it breaking?
      - so I went to lift the haddock and it just tore to bits what did I do
      - galunggong always stuck in the kawali, nanay's never did
      - mackerel skin sticks to my stainless pan and dinner looks terrible
      - frying hake for the in-laws, how do I keep it in one piece
  fish-crisp-skin:
    says: >-
      For crisp fish skin, dry it very well, salt it and lay it skin down in hot oil, pressing for
      30 seconds so it doesn't curl. Do most of the cooking on that side, and serve skin up.
    about: [fish]
    asks:
      - how to get crispy salmon skin
      - fish skin is soggy
      - crisp sea bass skin
      - fish curls up in the pan
      - salmon skin is rubbery
      - fish skin not crunchy
      - restaurant style crispy skin fish
      - should I score fish skin
      - why is my fish skin slimy after frying
      - secret to crisp skin on fish
      - salmon skin is soggy
      - how to get crunchy skin on sea bass
      - fish curls up and skin stays flabby
      - restaurant style crackly barramundi skin
      - kids only eat the fish skin if its like a crisp how
      - slimy skin on my fried trout
      - should i salt snapper skin to crisp it
      - My salmon skin's like a wet plaster, the restaurant's snaps, how?
      - barramundi for a dinner party, how do I get the skin crackly
      - piel of the corvina stays soft in pan, I want crocante
      - sea bass curls like a banana so the skin never crisps
      - daughter loves crunchy samon skin but mine's flabby
      - What is the chefs' method for crisp skin on a snapper fillet?
  fish-dry:
    says: >-
      Dry or rubbery fish is usually overcooked. Allow about 10 minutes for each 2.5 cm (1 inch) of
      thickness, and stop as soon as it flakes, at 63°C (145°F). Baking it in a foil parcel keeps it
      moist.
    about: [fish]
    asks:
      - why is my salmon dry
      - fish came out rubbery
      - how to keep fish moist
      - overcooked the cod
      - salmon is chalky
      - fish too hard and dry after oven
      - juicy salmon secret
      - my baked fish is tough
      - stop fish drying out
      - how not to overcook fish
      - salmon came out like cardboard
      - why is my cod chewy
      - how to keep fish juicy
      - baked haddock always dry
      - fish become hard like rubber
      - Noah says my fish is like cotton wool
      - would foil stop the trout drying out
      - My baked cod was like loft insulation, how do I keep it moist?
      - pescado always comes out dry and my kids refuse it
      - surmai turns hard and rubbery, mother-in-law's is so soft
      - paid a fortune for snapper and it ate like cardboard, why
      - husband drowns my samon in ketchup cos its so dry
      - How can I prevent hake drying out when cooking for guests?
  tuna-steak:
    says: >-
      Fry an oiled tuna steak 2 cm (¾ inch) thick in a hot pan for 3 to 4 minutes a side, and take
      it off promptly, as it dries quickly. The fish is done when it is opaque and flakes easily, at
      63°C (145°F).
    about: [tuna]
    asks:
      - how to cook tuna steak
      - tuna steak how long
      - fresh tuna in a pan
      - tuna steak minutes per side
      - grill tuna steak
      - tuna steak fry how many minute
      - griddle fresh tuna
      - and for tuna steaks?
      - cook tuna steak all the way through
      - tuna stake timing
      - cooking fresh tuna not tinned
      - ahi in a skillet mins per side
      - got 2 slabs of yellowfin what now
      - how to sear tuna cooked through for the kids
      - tuna steaks on griddle pan
      - thick tuna slice fry time
      - Mate gave me yellowfin steaks off his boat, how long in the pan?
      - filete de atún fresh, cooked through for my father, minutes each side
      - only ever had tinned, how do I fry an actual tuna steak
      - ahi steaks for two, no pink wanted, skillet timing
      - choora tuna slices with masala, how long on tawa
      - tuna stakes from the reduced shelf for tea, how to cook
  fish-finger-oven:
    says: >-
      Cook fish fingers from frozen at 220°C (425°F), or 200°C (400°F) fan, for 12 to 15 minutes, or
      grill or fry for 10 to 12, turning once; the packet's times come first. They are done when
      crisp, and steaming hot and opaque inside.
    about: [fish finger, fish goujon, fish]
    asks:
      - how long for fish fingers
      - fish sticks oven temp
      - fish fingers from frozen
      - grill fish fingers time
      - can I fry fish fingers
      - lost the fish finger box, how long
      - fish finger oven how many minute
      - and fish fingers in the oven?
      - bake frozen fish sticks
      - fishfingers cooking time
      - fish fingers how long
      - threw away the birds eye box what do i bake the fingers at
      - can i fry fishfingers
      - fish fingers under the grill
      - do i defrost fish fingers first
      - 10 fish fingers for Ollies tea fan oven
      - Fish finger butties for the grandkids and the box is gone, oven time?
      - fish sticks for Friday in Lent, how long do they bake
      - palitos de pescado frozen for my daughter, how many minutes in oven
      - babysitting and they want fishfingers, how long under the grill
      - twenty fish fingers for a playdate, what temp fan forced
      - no oven in the caravan, how long to fry frozen fish fingers
  fish-finger-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry frozen fish fingers in one layer at 200°C (400°F) for 8 to 10 minutes, turning
      halfway. They are done when crisp, and steaming hot and opaque inside.
    about: [fish finger, fish goujon, fish]
    asks:
      - fish fingers in the air fryer
      - air fry fish sticks
      - and fish fingers in the air fryer?
      - airfryer fish finger temp
      - frozen fish fingers air fryer time
      - fish finger air frier minute
      - can I air fry fish fingers
      - fishfingers airfryer
      - do I turn fish fingers in the air fryer
      - kids want fish sticks, air fryer setting?
      - fish fingers air fryer
      - fish sticks in the ninja how long
      - airfry fishfingers temp
      - do fish fingers need turning in the airfryer
      - 4 fish fingers air frier quick shes screaming
      - gortons sticks in air fryer
      - is 8 mins enough for fish fingers in the cosori
      - Ten minutes till Beavers, how long for fish fingers in the air fryer?
      - fish sticks for my picky kindergartner, airfryer temp and time
      - barritas de pescado in air fryer, I need turn them?
      - midnight fishfinger sarnie, what do i set the ninja to
      - I&J fish fingers from the freezer, air fry how many minutes
      - My grandson wants fish fingers; how does one air-fry them?
  fish-breaded-frozen:
    says: >-
      Cook frozen breaded or battered fish fillets at 220°C (425°F), or 200°C (400°F) fan, for 22 to
      28 minutes, or air-fry at 190°C (375°F) for 14 to 18; the packet's times come first. The fish
      is done when it is opaque and flakes easily, at 63°C (145°F).
    about: [fish, fish goujon]
    asks:
      - frozen battered fish how long
      - breaded cod in the air fryer
      - breaded fish oven time
      - battered haddock airfryer
      - crumbed fish from frozen
      - frozen fish in batter temp
      - and battered fish in the air fryer?
      - breaded fillet how many minute
      - shop bought breaded fish cooking
      - bake beer battered fillets
      - frozen battered cod how long
      - crumbed fish from freezer in air fryer
      - breaded haddock oven temp lost the box
      - chip shop style frozen fillets in the ninja
      - beer battered fish from costco bake time
      - youngs fish in batter fan oven
      - frozen fish with bread coating how to cook
      - Chippy's shut so it's frozen battered cod, how long in the oven?
      - crumbed hoki from the freezer for the kids, air fryer time
      - merluza empanizada frozen, box is in rubbish, how many minutes
      - beer battered fillets from Costco for fish tacos, bake at what
      - frozen crumbed hake for Friday supper, how long and how hot
      - bredded haddock from the freezer for dads tea, ninja setting
  prawn-pan:
    says: >-
      Fry raw prawns in hot oil for 2 to 3 minutes a side, or simmer them for 3 to 4 minutes. They
      are done when firm, pink and opaque right through.
    about: [prawn]
    asks:
      - how long to cook prawns
      - shrimp in a pan time
      - how long to boil shrimp
      - raw king prawns frying
      - when do I add prawns to curry
      - prawn how many minute
      - saute shrimp per side
      - grill prawns how long
      - how do I cook raw prawns
      - stir fry shrimp timing
      - shrimp in skillet time
      - grey prawns when are they done
      - boiling raw shrimp how many mins
      - garlic king prawns on the hob
      - jhinga fry how much time
      - green prawns in the wok how long
      - Green prawns for Christmas Eve, how long in the frypan?
      - camarones al ajillo for my wife, how many minutes each side
      - raw chingri going in the malai curry, how long to simmer
      - shrimp and grits for company, how long do the shrimp cook
      - prawns grey as slugs, how do I tell when they're fried enough
      - hipon in garlic butter for the family, how long in pan
      - first time boiling raw shrimp for a cocktail party, minutes please
      - so the wok's hot and I've got raw tiger prawns how long do they get
      - peri peri prawns in a pan for my boyfriend, timing
      - How long ought raw king prawns to be sautéed for a starter?
      - raw prorns for garlic pasta, kids waiting, how long to fry
      - camarão for moqueca, how many minutes simmering in the pot
  prawn-frozen:
    says: >-
      Frozen prawns cook best after thawing in a sealed bag in cold water for 15 to 20 minutes. If
      the pack allows, raw ones can go straight into a simmering sauce for 5 to 6 minutes, until
      firm and opaque right through.
    about: [prawn]
    asks:
      - how to cook frozen prawns
      - shrimp from frozen how long
      - and prawns from frozen?
      - frozen prawns straight into curry
      - frozen shrimp in a pan
      - prawn from freezer how cook
      - boil frozen shrimp time
      - frozen prawns make my stir fry watery
      - forgot to thaw the shrimp
      - frozen raw king prawns method
      - can i cook prawns from frozen
      - quick way to thaw shrimp
      - frozen prawns straight in the curry ok?
      - shrimp are a block of ice and dinners at 6
      - do i defrost prawns for paella
      - forgot to take prawns out
      - raw freezer shrimp into gumbo how long
      - Prawns are one big iceberg and the curry's ready, what do I do?
      - frozen raw shrimp for scampi tonight, fastest way to get cooking
      - camarones congelados direct in the soup, how many minutes
      - forgot to thaw the green prawns for laksa, guests in half an hour
      - jhinga from deep freezer, put straight in gravy or thaw first
      - bag of frozen prorns for stir fry, how do i cook them
  prawn-air-fryer:
    appliance: air fryer
    says: >-
      Air-fry oiled raw prawns at 200°C (400°F) for 5 to 8 minutes, or 8 to 10 from frozen, shaking
      once. They are done when firm, pink and opaque right through.
    about: [prawn]
    asks:
      - prawns in the air fryer
      - how long to air fry shrimp
      - and prawns in the air fryer?
      - frozen shrimp air fryer
      - airfryer king prawns temp
      - prawn air frier minute
      - can I air fry raw prawns
      - jumbo shrimp airfryer time
      - air fry prawns from frozen
      - shrimp air fryer setting
      - prawns air fryer
      - shrimp in airfryer temp
      - frozen raw shrimp in the ninja
      - tandoori prawns air fry how many mins
      - can i do king prawns in the air frier
      - air fryer shrimp for tacos time
      - tiger prawns cosori setting
      - Raw king prawns for nibbles before guests come, air fryer time?
      - cajun shrimp for tacos in the ninja, how many minutes
      - camarones crudos in airfryer, which temperature is good
      - frozen green prawns straight in the air fryer for tea, how long
      - masala jhinga without much oil, air fry setting for my father
      - garlic prorns in the air frier, do i shake them
  prawn-rubbery:
    says: >-
      Prawns turn rubbery when overcooked, curling into a tight ring. Add raw ones for the last 3 to
      5 minutes, until opaque throughout, and heat ready-cooked ones only until steaming hot, about
      2 minutes.
    about: [prawn]
    asks:
      - why are my prawns rubbery
      - shrimp came out tough
      - how to keep prawns juicy
      - overcooked shrimp
      - prawns shrank and went chewy
      - prawn become hard
      - when to add ready cooked prawns so they don't toughen
      - shrimp curled up tight
      - tender shrimp secret
      - prawns like erasers
      - prawns like rubber bands
      - why is my shrimp tough
      - prawns shrank into tiny hard curls
      - when to add prawns to laksa so they arent chewy
      - precooked shrimp go bouncy in my pasta
      - prawn became hard in gravy
      - how keep shrimp tender
      - My prawns were like bouncy balls at the dinner party, why?
      - camarones get small and hard in my caldo every time
      - chemmeen in the curry became like rubber, amma's are soft
      - shrimp in my gumbo chew like pencil erasers, when should they go in
      - ready cooked prorns go tough in my fried rice
      - How do I keep prawns succulent in a paella for guests?
  prawn-devein:
    says: >-
      To prepare a prawn, twist off the head and peel the shell from the legs upwards. Make a
      shallow cut along the back and lift out the dark thread, which is its gut and can be gritty.
      Wash your hands and board afterwards.
    about: [prawn]
    asks:
      - how to devein prawns
      - how do I peel shrimp
      - what is the black line in prawns
      - do I have to devein shrimp
      - cleaning raw prawns
      - prawn black string remove how
      - shelling king prawns
      - take the vein out of shrimp
      - prep whole prawns
      - de-vein prawn easy way
      - whats the black line in prawns
      - how to clean shrimp
      - do i have to take the poo out of prawns
      - got prawns with heads and legs on help
      - devein how
      - getting shells off raw shrimp
      - prawns taste sandy, was i meant to remove something
      - Bought whole prawns with whiskers and all, how do I clean them?
      - camarones have black thread on the back, how I take out
      - fishwala didn't clean the jhinga, how to remove shell and vein
      - two pounds of Gulf shrimp to peel before company, show me how
      - whats the poo line in green prawns and how do i get it out
      - Please explain how to shell and devein tiger prawns for a curry.
  mussel-cook:
    says: >-
      Scrub mussels or clams, pull off any beards, and throw away any that are cracked or stay open
      when tapped. Steam in a covered pan with a splash of water on a high heat until they open,
      about 5 minutes, then 3 minutes more. Discard any still shut.
    about: [mussel, clam]
    asks:
      - how to cook mussels
      - how long to steam mussels
      - cleaning mussels
      - how do I debeard mussels
      - steam clams time
      - mussel how many minute
      - when are mussels done
      - first time making moules
      - fresh mussels in a pot
      - how long do muscles take to cook in the shell
      - some clams didnt open
      - hairy bits on mussels what do i do
      - moules how long in the pot
      - mussels open before cooking keep or chuck
      - steaming pipis
      - clams for vongole prep and time
      - Net of mussels for our anniversary, never done moules, where do I start?
      - tahong from the market, how to clean and how long to steam
      - choritos with hairy beards, how I prepare and cook them
      - littlenecks for linguine with my in-laws, how long in the pot
      - green lipped muscles from the supermarket, how do i steam them
      - almejas for Sunday lunch, how many minutes with the lid on
  scallop-sear:
    says: >-
      Pat scallops very dry and sear them, well spaced, in a very hot oiled pan for about 2 minutes
      a side. They are done when golden outside, and firm and opaque in the middle; longer makes
      them rubbery.
    about: [scallop]
    asks:
      - how to cook scallops
      - how long to sear scallops
      - my scallops won't brown
      - scallops are rubbery
      - scallops minutes per side
      - scallop fry how
      - scallops release water in the pan
      - golden crust on scallops
      - pan fried scallops timing
      - scollops cooking time
      - scallops wont go brown
      - scallops mins per side
      - my scallops were chewy
      - anniversary dinner dont want to ruin the scallops
      - scollops in frying pan
      - how do i know scallop is ready
      - Scallops cost a tenner each nearly, how long a side?
      - vieiras just boil in their water, I want golden like restaurant
      - hotate in frying pan for my parents, how many minutes
      - sea scallops for Valentine's came out like erasers last year, how to sear
      - scollops as a christmas starter, how hot shud the pan be
      - How do I achieve a brown crust on king scallops for guests?
  squid-cook:
    says: >-
      Cook squid either very fast, 1 to 2 minutes on a high heat until opaque and curled, or slowly,
      simmered for 45 to 60 minutes until tender. Anything in between makes it rubbery.
    about: [squid]
    asks:
      - how to cook squid
      - why is my calamari rubbery
      - squid how long
      - fry squid rings time
      - tender squid secret
      - squid is chewy
      - squid how many minute
      - grill squid tubes
      - how long to stew squid
      - calamari in a pan
      - calamari like elastic bands
      - how long to cook squid
      - tender calamari secret
      - squid in stew how long
      - squid rings stir fry time
      - my squid is tough after 10 mins
      - koonthal squid roast becoming chewy
      - My calamari was like chewing a bike tyre, how long should it cook?
      - adobong pusit for lunch, how long to simmer so it's tender
      - calamares in the pan for tapas night, how many minutes
      - sotong for sambal always turns rubbery, what is the timing
      - caught squid off the jetty, cleaned, how long on the barbie
      - chokka tubes for friends tonite, fast or slow cooking
