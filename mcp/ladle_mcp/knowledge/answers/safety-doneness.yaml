# Model-written. No expert has reviewed these.
kind: safety
answers:
  chicken-pink-inside:
    says: >-
      If chicken or turkey is pink inside and you have not measured it, put it straight back until
      no pink is left and the juices run clear. It is done once the thickest part reaches 75°C
      (167°F), even if it stays pinkish by the bone or from smoking. Throw it away if it was left or
      stored undercooked for over 2 hours.
    about: [poultry, tandoori chicken]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - chicken is a bit pink in the middle
      - can i eat slightly pink chicken
      - red near the bone on my drumsticks
      - chicken hit 165 but still looks pink
      - is pink turkey dangerous
      - chicken inside little red can eat?
      - cut into the breast and it's shiny and raw looking
      - bloody juices from my roast chicken
      - is medium rare chicken a thing
      - chiken thighs pinkish after an hour
      - chicken still a bit pink in the middle
      - cut the turkey and its pinkish
      - is slightly pink chicken ok
      - thighs had 40 mins and look bloody inside
      - chook is pink at the leg joint
      - smoked wings pink is that normal
      - tandoori chicken inside is little raw looking
      - chicken breast shiny and rosy in centre
      - roast chicken juices running red
      - thighs had the full 40 minutes but they're pink in the middle, serve anyway?
      - cut into the chicken breast and it's glossy and pink, will resting finish it
      - Smoked turkey is pink by the bone but probes 175F. Okay for the kids?
      - tandoori chicken is reddish near the bone, is it colour or undercooked
      - roast chicken's golden but bloody at the leg joint, guests are seated
      - organic chicken cost a lot, don't want it dry, is slightly pink ok
      - chicken inside is little rose colour, outside burn, can eat?
      - chicken pieces in my curry are still pink when i split one
      - drumsticks read 65C and look pink, nobody's eaten yet, good enough?
      - chook's juices are running pink after ninety minutes, carve it?
      - air fryer chiken is crispy but pink inside, wrap it for lunch?
      - turkey breast white but the thigh meat's pink and wobbly
      - wings have red near the bone, no thermometer, sauce them and serve?
      - poached chicken for hainanese rice is pink at the centre, is that alright
      - katsu i made looks perfect but the chicken's raw in the thick bit
      - can i give the kids the white outer bits of the chicken if the middle's pink
      - chicken reads 150F, a little pink, recipe time is up
      - slow cooked chicken legs fall apart but look pinkish, done or not
      - sliced the turkey and there's a rosy strip along the breastbone
      - um the chicken's kind of pink still and I was going to put it in a salad
      - jerk chicken pink inside, is that from the marinade, how can i tell
      - fried chicken crust is dark but the meat's pink, what do i do
      - stir fried chicken has a pink core, will the hot noodles cook it
      - biryani is done but the chicken leg inside is pink, can we serve
      - drumsticks are reddish by the bone how can i be sure theyre cooked
      - i like my chicken breast medium rare same as steak. what pan sauce goes with
      - chicken is organic and super fresh so medium rare is ok?
      - okay so the kids are here and I've just cut into the roast chicken and the juices are pink by the thigh does it go back in
      - Steam chicken is 75 degree by thermometer but near the bone still some red. Can family eat or cook more?
      - My smoked chicken got to 170 but has a pink ring under the skin and my sister won't touch it
      - cut my chicken tikka and its pink near the bone, coals were dying. how do i know its done without thermometer
      - Jerk chicken look red by the bone even after a hour on the drum pan. How mi know it done?
      - Chicken thighs read 80C on the probe but they're pink near the bone, safe to eat?
      - My smoked chicken has a pink ring under the skin but it's up to temperature, okay?
      - drumsticks are 185F but theres a reddish bit on the bone, are they done
  doneness-no-thermometer:
    says: >-
      With no thermometer, cut into the thickest part: poultry, pork, burgers and sausages should be
      steaming hot, with no pink meat and clear juices. On a whole bird, check between the leg and
      the breast. Colour can mislead, so if in doubt, cook for 5 to 10 minutes more and look again.
    asks:
      - how do i know chicken is cooked without a thermometer
      - no meat thermometer how to check
      - how can i tell if meat is done
      - what does juices run clear mean
      - always scared i've undercooked the chicken
      - how to know meat is ready inside
      - is my roast cooked through
      - signs that turkey is done
      - check meatballs are cooked without a probe
      - how do you tell its safe to serve
      - how do i tell chicken is cooked without a thermometer
      - dont own a meat probe how do i check
      - how can i know the roast is done just by looking
      - no thermometer, turkey ready?
      - student here how do u know when meat is cooked
      - what do clear juices mean
      - check pork is done by cutting it?
      - thermometer battery died mid roast
      - signs that chicken is done
      - any trick for telling if its cooked through with just a knife
      - holiday cottage has no probe and the chicken's been in an hour, how do i tell
      - thermometer battery died halfway through the pork roast, what do i look for
      - Recipe says 165F but I have nothing to measure with. Cooking thighs for the kids.
      - we don't keep thermometer at home, how to know chicken is cooked inside
      - burgers are brown outside, no thermometer, is that enough to go on
      - can i tell the turkey's done by wiggling the leg, haven't got a probe
      - i not have thermometer, where i cut the chicken for check
      - camping with no gadgets, how do i judge when the meat's safe
      - don't want to slice up an expensive bird but i've no thermometer
      - is poking with a finger good enough for pork chops without a probe
      - no themometer, juices look clear on the chook, is it done
      - first roast ever in student halls, only have a knife, how to check it
      - timer's gone off on the meatloaf and i can't take its temperature
      - does steam coming out mean the drumsticks are cooked, no probe here
      - how do i no chicken is cooked i dont have a themometer
      - how do u actually tell sausages are done, theyre black outside and i dont own a thermometer or anything like that
      - no thermometer in this house, how do i tell when burgers are done enough to not get the whole frat sick
      - In hotpot how long the pork meatball and chicken slice must cook? My son always take out after ten seconds.
      - My chicken is white and firm but I have no thermometer and the breast is very thick. How I can be sure?
      - no thermometer here how do i tell if the chicken is cooked through
  thermometer-where:
    says: >-
      Push a food thermometer into the centre of the thickest part, clear of bone, fat and the pan,
      and wait until the reading settles. Go in from the side on thin pieces; on a whole bird, check
      the breast and inner thigh. Trust the lowest reading, and wash the probe between checks.
    asks:
      - where do i put the meat thermometer
      - how to use a food probe
      - getting different readings in different spots
      - should the thermometer touch the bone
      - where to probe a turkey
      - thermometer put which place in chicken
      - how deep does the probe go
      - taking the temperature of a burger
      - am i using my meat thermometer wrong
      - do i clean the thermometer between checks
      - where do i stick the thermometer in a turkey
      - how to use a meat probe
      - should the probe touch the bone
      - how deep does the thermometer go
      - how do you temp a thin burger
      - breast or thigh for checking temp
      - got a thermapen for xmas no idea where to poke
      - probe placement leg of lamb
      - one side reads 80 other reads 66 which do i believe
      - chicken reads 80 in one spot and 66 in another, which do i believe
      - probe hit the bone and says 190F, can i take the roast out
      - Burgers are too thin for my thermometer from the top. How do I do it?
      - bought new food thermometer, where to poke in whole chicken
      - turkey breast says done, do i need to probe anywhere else
      - the number keeps climbing when i stick the probe in, when do i read it
      - how deep i must put thermometer in the pork shoulder roast
      - pricey rib roast, where should the leave in probe sit
      - checked the meat when it was still raw inside, do i wash the probe before trying again
      - thermometer tip touches the tray under the fish, does that skew it
      - got 75 just under the skin, is that the right place to measure
      - were do i stick the themometer in a drumstick to get it right
      - lamb leg has a thick fat cap, probe through it or avoid it
      - meatloaf reads higher at the end than the centre, which counts
      - Where exactly should the probe go in a whole chicken, and how do I check that the thermometer is accurate?
  pork-pink:
    says: >-
      Cook pork to 71°C (160°F) in the middle, with no pink, to meet the stricter advice; US advice
      accepts a whole chop or joint at 63°C (145°F) after 3 minutes' rest, even with a blush. If it
      is under both, or pink and unmeasured, cook it on straight away. Minced pork and sausages
      always need 75°C (167°F), and cured pork such as ham stays pink when cooked.
    about: [pork, gammon, tonkatsu]
    asks:
      - can pork be a little pink
      - pork chop pink in the middle
      - is medium pork dangerous
      - tenderloin is blush inside, ok?
      - do you still get worms from undercooked pork
      - pork inside pink can eat?
      - does pork have to be well done
      - roast pork has pink juices
      - restaurant served pink pork, can i at home
      - is my pork undercooked
      - pork chop a bit pink is that ok
      - can pork be medium
      - tenderloin blush in the middle
      - gammon still pink after 2 hours
      - mum says pork must be white all through
      - roast pork pinkish near centre safe?
      - is rosy pork dangerous these days
      - pink pork
      - sliced the loin and it looks underdone
      - my tonkatsu is pink inside
      - pork loin reached 145F and rested, slightly pink ok?
      - is 63C enough for a pork chop
      - tenderloin at 65C after resting, rosy, safe?
      - pork roast read 152F, can we eat it
      - pork chops are blush in the middle at 60C, fine for the kids?
      - tenderloin had its 25 minutes and is still pink, don't want it dry
      - Gammon's boiled two hours and reads 75C but is still pink. Why?
      - pork is little pink inside the curry pieces, shall I cook more
      - tonkatsu is golden outside and rosy inside, serve it, or refry?
      - expensive iberico pork, butcher said eat it pink, should i
      - pork roast juice is pink, skin already crispy, is ready?
      - pork loin reads 135F, will resting be enough to finish it
      - char siu is pink in the centre not just the edge
      - pork filling in my dumplings looks pink after steaming for eight minutes
      - crackling's perfect but the pork's pink by the bone, guests waiting
      - pork stake a bit pink, can i just slice it thin for sandwiches
      - do i still need to cook pork through these days, mine's medium
      - minced pork patty is at 68C, near enough to serve?
      - pork chop is a bit pink in the middle, what temp should it reach
      - pork loin hit 150F and rested 10 min but its a little pink in the center. can we eat it
      - pork loin hit 150F and rested 10 min but its a little pink, can we eat it
      - pork chop hit 150F and rested 5 min, still has a blush. can we eat it
      - pork loin hit 150F and rested 5 min but its a tiny bit pink. safe?
      - Pork loin hit 147 F on the probe, rested ten minutes. Blush of pink. Safe?
      - Pork chops still a touch pink in the middle. Old man always cooked them to boot leather. How done do they need to be
      - Pork chops read 147 on my thermometer and rested, but are a little pink. I was raised to cook them gray.
      - How do I know the carnitas and the pork loin are cooked enough? I am always afraid of the worms.
      - Is it okay for pork chops to be slightly pink in the middle?
  burger-pink:
    says: >-
      Cook burgers and anything made of mince right through, to 75°C (167°F), with no pink and clear
      juices. Mincing spreads bacteria from the surface all through the meat, so a pink middle is a
      risk however good or fresh the meat is.
    about: [beef, lamb, minced meat, hamburger, cheeseburger, beef burger, meatball, beef meatball]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/food-safety-while-hiking-camping
    asks:
      - can i eat a pink burger
      - are medium rare burgers safe at home
      - why is rare steak ok but not mince
      - hamburger still red in the centre
      - meatloaf is pink inside
      - burger middle not brown can eat?
      - good butcher's mince, can burgers be rare
      - is undercooked ground beef dangerous
      - lamb kofta a bit pink
      - beef meatballs pink in the midle
      - can i have my burger medium rare
      - burgers pink in the middle ok?
      - meatballs still pink inside
      - butchers best mince so rare patties are fine yeah
      - meatloaf is reddish in the centre
      - why can steak be pink but not a burger
      - lamb kofta bit pink
      - rissoles not brown all the way
      - kids hamburgers look red inside
      - seekh kebab pink from inside
      - ground the chuck myself this morning, can the burgers be medium rare
      - patties are pink inside at 140F, ok for the kids?
      - It's wagyu mince from a good butcher, so surely a pink burger is fine.
      - seekh kebab mince is pink in the centre, outside is done, can serve?
      - meatballs browned but pink in the middle, just toss with the pasta?
      - i eat steak rare so why not my burgers pink in the middle
      - hamburger inside is red, cheese already melted, can eat, or cook more?
      - meatloaf's had an hour and the centre's still pink so can we eat
      - lamb kofta a bit rosy inside, they're nicer that way, risk?
      - rissoles are dark outside and pink in the middle, serve up?
      - pub does pink burgers, can i with supermarket mince if i sear hard
      - burgur still pink but juices look clear, good enough to eat?
      - mince was frozen first so can the burger stay rare
      - thick stuffed burgers read 62C, will the bun and resting finish them
      - supermarket mince burgers medium rare for the kids, thats ok like steak yeah?
      - why is rare steak allowed but not rare mince
      - how many mins a side for burgers nice and red in the middle, supermarket mince, its for my 4 year olds party
      - we have our steak rare so can i do the kids burgers rare as well, just normal supermarket mince
      - can i do supermarket beef burgers pink in the middle for my 5 yr old, she has steak like that
      - how do i get supermarket mince burgers nice and rare for the kids party
      - making burgers from supermarket mince, can i do the kids ones medium rare
      - "Minced lamb kafta on the grill: the probe reads 55C in the centre, which is how I like a chop. Can I serve them to the family at that?"
      - Seekh kebabs are still pinkish inside after 20 mins under the grill, could be the masala colour. How can I tell theyre done
      - Can venison burgers be served pink? We mince it ourselves, and the shooting parties always ask for them rare.
      - Kafta is brown outside and pink inside after grilling, what temp should ground lamb be? Baba says stop overcooking it
      - My lumpia shanghai is brown outside but the giniling inside is still pinkish. Is it cooked already or fry again?
      - Koobideh kebab, what temperature must be inside? My brother takes it from the fire when still red and juicy.
      - Steak haché for my grandson of 3 years, his father serves it saignant. I find it is not prudent. What do you say?
      - Can I serve homemade burgers medium rare with supermarket mince?
      - best toppings for rare burgers, doing them for my kids birthday with store ground beef
      - the patties read 135 in the middle, is that done enough for the children
      - probe says 58C in the burgers and my wife calls that medium, ok to serve
      - meatloaf is at 145, can we eat it
      - hamburgers at 150 degrees, safe for kids?
      - burgers only hit 60 on the thermometer, good enough?
  steak-rare:
    says: >-
      Only a whole cut of farmed beef or lamb can be pink inside, if all of the outside is well
      browned and the middle reaches at least 63°C (145°F), followed by 3 minutes' rest; medium
      rare, at about 55°C (130°F), is below that and carries more risk. Cook poultry, wild game and
      minced, rolled or needle-tenderised meat right through, and do the same for young children and
      anyone pregnant or frail.
    about: [beef, lamb]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - is rare steak safe
      - can lamb be pink
      - red juice coming out of my steak, is it blood
      - is blue steak dangerous
      - roast beef is very red in the middle
      - steak inside red can eat?
      - can medium rare steak make you sick
      - pink lamb chops ok?
      - does beef need cooking all the way
      - can a rolled beef joint be rare
      - can lamb chops be pink
      - blood coming out of my ribeye ok to eat?
      - roast beef very red in the middle
      - blue steak risky?
      - medium rare sirloin wont make me ill will it
      - rack of lamb pink is that alright
      - wife thinks pink steak is raw
      - is it ok to only sear a fillet steak
      - scotch fillet still red inside
      - sirloin's seared all over and 63C inside, still pink, ok to serve after resting?
      - husband wants his ribeye blue, is it safe if the outside's browned
      - Pack says blade tenderized. Can I still do the steak medium rare?
      - lamb chops are pink inside, my in-laws say it is raw, is it safe
      - rolled beef joint is red in the centre, fine for sunday lunch?
      - eighty dollar fillet, i want it at 130F, how risky
      - beef steak have red juice, outside is brown, can eat?
      - rack of lamb reads 57C, pull it now or go further
      - can the kids have the pink slices of the roast beef
      - picanha is well charred and rosy in the middle, alright?
      - i know burgers need cooking through, does a rump steak too
      - stake came out rarer than i ment, 50C, eat or put back
      - leg of lamb hit 145F but looks pink, is it done
      - scotch fillet seared on two sides but not the edges, rare inside, ok?
      - internal temperature for medium rare beef
      - what should the probe read for a rare steak
      - medium rare is how many degrees
      - core temp for medium rare lamb
      - what temp do i pull a ribeye for medium rare
      - blade tenderized steak, label says so. is blue ok if i sear the outside
      - ordinary sirloin seared all over, pink in the middle, 63C and rested. ok for a healthy adult?
      - is it safe for me to eat a sirloin steak rare if its well seared all over. healthy adult, not pregnant
      - Sirloin seared hard on both sides and rare in the middle. My maw says it's raw and I'll be ill. Is a rare steak safe
      - I cooked the steak rare, well seared on each side, whole piece. My colleague says it's dangerous like for hamburger. True?
      - The label says mechanically tenderized on my roast beef. Does it change the temperature I must cook it?
      - Lamb chops seared properly both sides and pink inside, all healthy adults here. The wife's nervous. Is that safe to eat?
      - is rare steak safe to eat if its seared well on the outside
  sausage-pink:
    says: >-
      Cook sausages until they are steaming hot in the centre, 75°C (167°F), with no pink and clear
      juices; check cured kinds, which stay pink, with a thermometer. If they are pink within, put
      them straight back on a lower heat for 5 to 10 minutes. Throw away any left half-cooked for
      over 2 hours.
    about: [sausage, sausage casing]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - sausages pink in the middle
      - how do i know sausages are cooked
      - burnt outside raw inside sausages
      - is a slightly pink sausage dangerous
      - bratwurst still pink after 20 minutes
      - sausage inside pink can eat?
      - are my bangers done
      - why do my sausages stay pink
      - breakfast sausage links a bit soft and red
      - undercooked sausges
      - sausages brown outside pink inside
      - are pink sausages ok
      - bangers had 20 mins still pinkish
      - snags raw in the middle
      - how do i know if sausages are cooked
      - brats a little pink
      - toad in the hole sausages look underdone
      - chipolatas pink after the air fryer
      - italian sausage stays reddish
      - sausage skin is dark but centre is soft and pink
      - sausages nearly black outside but pink in the middle, ok for the kids?
      - bangers had twenty minutes and are still pinkish, slice into the pasta?
      - Smoked sausage reads 170F but it's still pink. Keep cooking?
      - chicken sausages are soft and pink inside after frying, can we eat
      - bratwurst at 60C in the centre, skins splitting, done, or not yet?
      - butcher's best pork sausages, can they be a bit pink like a chop
      - chorizo sausage is red always, how i know is cooked
      - snags are pink in the middle and everyone's waiting for tea
      - toad in the hole has risen but the sausages look pink inside
      - boerewors is juicy and rosy inside, take it off, the braai now?
      - air fryer sausiges brown after 8 mins but pink when cut
      - italian sausage has pink juice coming out, put it in the buns?
      - longganisa sausages caramelised fast but the centre looks raw so what now
      - sausage in the rolls is pink though the pastry's golden
      - snags are black outside and pink inside, ok to serve?
      - sausages burnt outside and pink and squidgy inside can the kids eat them
      - snags off the barbie are black outside but cold and squishy pink in the middle. ok to serve?
      - sausages black outside, pink and squidgy in the middle, ok to serve
      - How do I know the sausage is cooked through on the grill? Outside burns and inside stays pinkish.
      - Boerewors came off the braai a bit pink in the middle, my swaer says that's how it must be. Is he right?
      - The Bratwurst has 74 degrees core temperature, but is still slightly rosy in colour. Can the children eat it like this?
      - sausages are black outside and pink inside off the barbie, alright to eat?
  stuffing-in-bird:
    says: >-
      A stuffed bird is done only when both the meat and the centre of the stuffing reach 75°C
      (167°F), as raw juices soak into the middle: if either reads less, keep cooking. Stuffing is
      best cooked in its own dish. If you do stuff the bird, fill it loosely just before roasting,
      never the night before.
    about: [poultry, stuffing, dressing]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - is it safe to stuff a turkey
      - stuffing inside the bird or separate
      - can i stuff the turkey the night before
      - turkey's done but the stuffing is lukewarm
      - is stuffing cooked in a chicken dangerous
      - put stuffing inside chicken ok?
      - why shouldn't you stuff the cavity
      - can stuffing give you salmonella
      - dressing in the turkey safe?
      - how to cook a stuffed bird safely
      - is it safe to stuff the turkey
      - stuffing inside or separate
      - can i stuff the chicken the night before
      - bird is done but stuffing is lukewarm
      - grandma always cooks dressing in the cavity is that ok
      - why do they say not to stuff a turkey
      - stuffed chook safe?
      - filling a whole chicken with rice any risk
      - stuffing came out of the bird wet and pinkish
      - how to cook stuffing in the cavity safely
      - bird is done but the stuffing inside isnt up to temp
      - meat reads 175 but the cavity stuffing is 140
      - stuffing in the chicken is only warm in the middle
      - turkey thigh is at 180F but the stuffing inside says 140, can i carve
      - chicken's done and juices clear, stuffing in the cavity is only warm
      - Can I stuff the turkey tonight to save time in the morning?
      - whole chicken stuffed with keema and rice, what temperature should the stuffing be
      - breast will dry out if i wait for the stuffing to come up from 55C
      - mum always packs the bird tight with stuffing, is that safe for the kids
      - i put bread filling inside turkey, meat ready, filling is wet and cool
      - pop up timer popped, does that mean the stuffing's safe too
      - will the stuffing climb from 150F while the turkey rests
      - sausagemeat stuffing in the goose or in its own tin, which is safer
      - chook's at 78 but the stuffing's at 62, serve it?
      - stuffing has no meat or egg so dose it matter if its cooler than the bird
      - expensive heritage turkey, want dressing cooked inside for flavour, how
      - stuffed cornish hens look done, do i probe the stuffing as well
      - what temperature does stuffing inside the turkey need to hit
      - I'm going to pack the warm stuffing into the turkey on Christmas Eve to get ahead. Sage and onion or chestnut, which do you have?
      - turkey breast reads 165 but the stuffing inside is only 130, good to serve?
      - What herbs for stuffing? Plan is to pack it warm into the raw turkey tonight and leave the bird on the counter so it's ready for the oven at 9am
      - turkey breast is at 170F, stuffing inside reads 130. good to go?
      - Plan is stuff the raw turkey with warm dressing Wednesday night, fridge it, roast Thursday. Good plan?
      - Give us a recipe for stuffing. Herself wants to stuff the turkey the night before and leave it out in the back kitchen ready
      - Give me a good dressing recipe. I stuff the turkey the night before so I can get to chores in the morning.
      - How long the stuffed pigeon and the stuffed duck need so the rice inside is safe? Last time it was red near the bone.
      - Is it safe to cook the stuffing inside the turkey?
  fish-cooked-through:
    says: >-
      Fish is cooked when it is opaque right through and flakes easily with a fork, 63°C (145°F) in
      the thickest part. If the middle is still glassy or cold, give it 2 to 3 minutes more. The
      white beads on cooked salmon are just protein.
    about: [fish]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - how do i know fish is cooked
      - salmon is translucent in the middle
      - is undercooked cod dangerous
      - can salmon be a bit raw inside
      - fish doesn't flake, is it done
      - fish inside look like jelly can eat?
      - white stuff coming out of my salmon
      - is medium rare salmon safe
      - haddock still see through
      - signs samon is done
      - how do i know salmon is done
      - cod is see through in the middle
      - white stuff oozing from my salmon
      - is my fish cooked
      - haddock still jelly like inside
      - how to tell pomfret is cooked properly
      - barramundi cold in the centre
      - should fish flake when ready
      - tilapia looks translucent
      - trout bit dark and shiny in the thick part
      - salmon's had twelve minutes and is glassy in the centre, ok for the kids?
      - white goo all over my baked salmon, is it off or just cooked
      - Cod reads 120F and doesn't flake yet. Pull it from the oven?
      - surmai fish fry is crisp outside but shiny near the bone, is it done
      - pricey halibut, scared of overcooking, how do i know it's just safe
      - battered haddock is golden but cold in the middle when i cut it
      - whole fish i steam eight minutes, meat stick to bone, ready?
      - fish pie's bubbling but the chunks look translucent in the middle
      - barra's opaque and flakes easily at 64C, does it need longer
      - tilapia still see through in the thick part, put it in tacos anyway?
      - samon skin is burnt and inside is jelly like, what now
      - fish pieces in the curry have had three minutes, how do i tell they're cooked
      - trout in foil is lukewarm along the spine, will resting do it
      - what should the probe say for monkfish, mine shows 52
      - how do i know salmon is cooked
      - Salmon gets white stuff oozing out when I bake it, fresh caught today. Kids think it's something bad
      - How can I tell when a piece of tilapia is cooked enough? It is white and flakes with the fork.
      - How shall I know that the fish is cooked through? The pieces are thick and my eyesight is not what it was.
      - How can I tell when a salmon fillet is safely cooked?
      - White stuff oozed out of my salmon as it cooked, is it safe?
      - My hoki is white right through and flakes with a fork, is that cooked enough?
  prawns-cooked-through:
    says: >-
      Prawns are cooked when they are firm and opaque right through, pink outside and curled into a
      C, usually after 2 to 3 minutes a side. Scallops should be firm and opaque too. Any that are
      grey or glassy in the middle need longer.
    about: [prawn, scallop]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/washing-food-does-it-promote-food
    asks:
      - how do i know prawns are cooked
      - shrimp still grey in the middle
      - are undercooked prawns dangerous
      - prawns look see through
      - can i eat shrimp a bit raw
      - prawn is ready how to know
      - are my scallops done
      - shrimp mushy and translucent inside
      - are grey prawns raw
      - when are king prawns cooked enough
      - how do i know when prawns are cooked
      - king prawns a bit see through
      - raw shrimp went pink is that enough
      - prawns look glassy
      - how to tell jhinga is cooked
      - shrimp curled up does that mean ready
      - scallop translucent centre
      - green prawns had a minute in the wok, cooked?
      - prawns are pink outside but grey where i cut one, serve?
      - shrimp had a minute a side and they're still translucent, toss in the salad?
      - Scallops have a great crust but are glassy inside. They cost a lot.
      - added prawns to the curry two minutes back, how to know they are done
      - king prawns curled into a C and white all through, ok for the kids?
      - hate rubbery shrimp, what's the earliest they're safe to take off
      - shrimp is soft like jelly in middle, shell is red, cooked?
      - tempura prawns are golden but look raw inside when bitten open
      - prawns on the paella are only pink on one side
      - tiger prawns off the barbie still see through at the head end
      - will hot pasta finish off prawns that are a bit grey
      - shrimps in my dumplings look glassey after steaming, more time?
      - jumbo shrimp still straight and floppy after three minutes in the garlic butter
      - dropped raw prawns in the laksa and turned off the heat, how do i check them
      - how do i know when prawns n pipis are cooked enough, first time doing it without mum n i dont wanna poison anyone
      - how do i know when prawns are cooked enough to be safe
  mussels-open-or-shut:
    says: >-
      Before cooking, throw away mussels, clams or oysters that are cracked, or that stay open when
      tapped. After cooking, throw away any that have stayed shut; don't force them. Steam them for
      at least 4 to 5 minutes (oysters up to 9), until the shells open wide.
    about: [mussel, clam, cockle, oyster]
    asks:
      - mussels didn't open can i eat them
      - some clams stayed shut
      - mussels are open before cooking
      - can i prise open a closed mussel
      - how do i tell if mussels are alive
      - mussel shell not open after cook
      - is a cracked mussel dangerous
      - tap test for clams
      - which mussels do i throw away
      - half my mussles are closed
      - some mussels didnt open
      - mussels open before cooking are they dead
      - can i prise open the closed clams
      - cracked mussel shell
      - which ones do i chuck open or closed
      - half the pipis stayed shut
      - how to tell if mussels are alive
      - tapped a clam and it wont close
      - vongole not opening
      - moules only opened a tiny bit
      - five mussels stayed shut after steaming, can i prise them open for the pasta
      - some raw clams are gaping and don't close when tapped, cook them anyway?
      - Paid a lot for these mussels and a third didn't open. They smell fine.
      - clams in the curry are still closed after ten minutes, can we eat
      - few mussels have cracked shells, would boiling make them ok
      - mussels were open in the bag but closed when i knocked them, good to cook?
      - before cook some mussel is open, after cook some is closed, which i throw
      - unopened clams from the pot, chop them into chowder, or toss?
      - mussels barely opened a crack after two minutes, done, or longer?
      - couple of mussels on the paella are shut, are the open ones ok for the kids
      - cockles that didnt open, microwave them till they do, or bin?
      - mussles in date but several wont shut when i tap
      - vongole's ready and four clams are tight closed, force with a knife?
      - smashed clam at the bottom of the net, still looks alive, use it?
      - some mussels didnt open after cooking, do i prise them open
      - few raw clams are gaping and dont close when tapped, cook anyway?
      - moules mariniere recipe. about half are gaping open and dont shut when i tap so that should speed things up
      - some of the raw mussels are wide open and dont shut when i tap them, do they go in with the rest
      - some of the mussels are gaping and dont shut when i tap them can they still go in the pot
      - some raw mussels are gaping and dont close when i tap them, how much wine for mariniere
      - some of the raw mussels are gaping and dont shut when i tap them, can they go in the pot with the rest
      - About six of the mussels are gaping and don't close when I tap them, and two have smashed shells. Can they go in the pot with the others?
      - Got a net of mussels in the fishmongers today, all tight shut, and every one opened wide after five minutes steaming. Are they grand so
      - A few of the kutai stayed shut after steaming and a couple were gaping before they went in the pot. Which ones do I biff
      - Oysters arrived Thursday by courier, been in the fridge since. A few are open and don't close when tapped. Serve the rest tomorrow?
      - Some mussel not open after steam, others all open nicely. The open ones we can still eat, yes?
      - Give me a baked clams recipe for Christmas Eve, about a dozen are already open and don't close when I tap them.
      - Some of the tahong did not open after i boiled them with ginger. Can i force them open and eat, sayang kasi.
      - Conchas negras, some were already open before I touched them and do not close. Can I use those ones?
      - Some mussels didn't open after cooking, should I throw them away?
      - a few clams are open before cooking and dont close when i tap them
  raw-oysters:
    says: >-
      Raw oysters and other raw shellfish can carry norovirus and harmful bacteria however fresh
      they are, and lemon, hot sauce or alcohol does not kill these. Cooking them through is the
      only protection. Never serve them raw to children or anyone pregnant, frail or with liver
      disease.
    about: [oyster, clam, mussel, shellfish, lemon]
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - are raw oysters safe
      - can oysters make you ill
      - eating oysters raw at home
      - does lemon kill germs in oysters
      - raw clams dangerous?
      - oyster no cook can eat?
      - norovirus from oysters
      - is the r month rule for oysters true
      - very fresh oysters still risky?
      - should i cook oysters
      - does tabasco kill germs in oysters
      - oysters straight off the boat so fine raw right
      - raw clams risk
      - can you get norovirus from oysters
      - shucking at home will we get sick
      - vodka shot with oysters kills the bugs?
      - eating shellfish uncooked
      - how risky are oysters on the half shell
      - lemon makes raw cockles safe?
      - oysters came out of the sea this morning so raw is safe, right?
      - does tabasco and a vodka shot kill whatever's in raw oysters
      - My ten year old wants to try an oyster raw at Christmas.
      - first time having raw oysters, squeezing lemon is enough to make safe?
      - bought two dozen top grade oysters, any risk serving them on the half shell
      - it's a month with an r so raw oysters can't make me ill?
      - raw clams with lime and chili, the acid cook them?
      - oysters are tightly shut and smell of the sea, fine uncooked?
      - dad has liver trouble and wants his oysters natural with just lemon
      - farmed purified oysters, can they still have norovirus raw if they're fresh
      - kept the oisters on ice the whole time, safe to slurp?
      - serve the oysters raw or grill them, guests are nervous about bugs
      - would freezing oysters first make them ok to eat raw
      - soy marinated raw clams, does the marinade deal with bacteria
      - dad has cirrhosis, raw oysters for his birthday, hot sauce kills the bugs yes?
      - my uncle got cirrhosis and wants raw oysters sunday. he says hot sauce kills whatevers in em. that true
      - My parrain got cirrhosis and he wants raw oysters for his birthday, that gonna hurt him any?
      - For aguachile the shrimp is only in lime ten minutes. Does the lime kill the bacteria or is that a story?
      - what dressing goes on raw oysters, having a dozen with mates on saturday
  liver-pink:
    says: >-
      Cook liver and other offal right through, to 75°C (167°F), with no pink or bloody middle,
      including for pâté. Bacteria live inside liver as well as on the surface, so searing is not
      enough.
    about: [offal, chicken liver, duck liver]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - can chicken livers be pink
      - is pink liver dangerous
      - recipe says leave the liver rosy for pate
      - lambs liver medium rare ok?
      - how do i know liver is cooked
      - liver inside red can eat?
      - campylobacter in chicken liver parfait
      - do kidneys need cooking through
      - is raw liver safe
      - calves liver bloody in the middle
      - lambs liver bloody inside
      - pate recipe says leave livers rosy is it safe
      - how well done should liver be
      - kaleji still red in middle
      - kidneys pink ok?
      - just sear calves liver?
      - rare liver
      - liver and onions, its pinkish when cut
      - does offal need cooking all the way
      - pate recipe says leave the chicken livers rosy, it gets brandy though, ok?
      - seared the lamb's liver hard outside, pink within like steak, fine?
      - Calf's liver was expensive and goes tough well done. Can it stay pink?
      - kaleji fry is little bloody inside, the liver will get hard if I cook more
      - chicken livers read 60C, blend them into parfait now, or cook longer?
      - liver and onions for the kids, middle's still red when i cut it
      - liver skewer is soft and pink inside, in my country we eat so, safe?
      - soaked the livers in milk overnight so can i cook them less
      - devilled kidneys still pink in the centre, serve on toast?
      - duck livers are very fresh from the farm, flash fry enough?
      - peri peri chiken livers ooze red when cut so are they done
      - pork liver just dipped in hot congee, still pink, alright?
      - will freezing the pate make up for the livers being pink
      - lamb's fry browned a minute each side, liver's rosy, good to go?
      - chicken liver pate, I want the livers still bloody inside, 30 sec a side?
      - "Chicken liver parfait: the recipe wants the livers rosy inside. I gather people have been hospitalised. How cooked must they really be?"
      - Chicken hearts on the churrasco, my friends like a little pink inside. Is ok like beef or needs be well done?
      - My husband likes liver for breakfast still pink inside, chicken liver too. Does it need to be cooked fully?
      - Liver sandwiches Alexandria style, my son likes the chicken liver soft and red inside. Is it acceptable or must be well done?
      - Are chicken livers okay left pink in the middle for pate?
      - Parfait recipe please, I want the chicken livers left nice and rosy inside
  duck-pink:
    says: >-
      Duck and goose are poultry and can carry the same bacteria as chicken, so cook them to 75°C
      (167°F) in the thickest part. Restaurants often serve duck breast pink, but that carries a
      risk. The meat is naturally dark, so a thermometer is the best check.
    about: [duck, goose]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
    asks:
      - can duck be pink
      - is medium rare duck breast safe
      - why do restaurants serve duck rare
      - does duck carry salmonella
      - duck still red inside
      - duck meat pink can eat?
      - is undercooked duck dangerous
      - does goose need cooking through
      - treat duck like steak or chicken?
      - rosy duck brest ok
      - medium rare duck breast safe?
      - restaurant serves duck pink so i can too right
      - is duck like chicken or like steak for cooking through
      - goose still reddish
      - duck looks bloody inside
      - rare duck risk
      - cant tell if the duck is done its so dark
      - magret rosy in the middle ok
      - duck legs pink near bone
      - duck breast has crisp skin and reads 54C, that's how restaurants do it, safe?
      - duck's red meat so can i treat it like steak
      - Roast goose is still pink at the thigh after three hours. Carve?
      - duck roast pieces look dark pink in the gravy, how to know cooked
      - pricey magret duck, shame to cook it through, what's the risk
      - can the kids have the duck if it's medium and pink inside
      - duck leg is pink but thermometer say 78, is ok?
      - seared duck is rosy inside, slice it cold over salad?
      - peking duck skin's done but juices run red from the thigh
      - free range duck from the farm, safe rare, or cook through?
      - duck brest at 140F will resting get it there by itself
      - recipe says six minutes for the duck and it's very pink
      - goose breast is at 65C and the potatoes are ready, pull it?
      - does duck carry the same bugs as chicken, mine's pink in the middle
      - Duck breasts, well seared and blushing pink, for six healthy adults. One is being tiresome about it. Is whole duck breast acceptable served pink?
      - Is duck breast safe served pink like they do in restaurants?
  ate-undercooked:
    says: >-
      If you have eaten undercooked or raw meat, fish or egg, stop eating it and don't make yourself
      sick; often nothing follows, but illness can start hours or days later. Call a doctor (111 in
      the UK) for vomiting, diarrhoea or fever, or now for a young child or anyone pregnant or
      frail.
    asks:
      - i just ate undercooked chicken
      - took a bite and it was raw in the middle, what now
      - will i get sick from pink chicken i already ate
      - we all ate burgers that weren't cooked through
      - swallowed some raw sausage, panicking
      - i eat chicken not cooked good what happen
      - should i make myself throw up after raw pork
      - how long until i'd get ill from undercooked meat
      - accidentally ate raw bacon
      - realised after dinner the turkey was underdone
      - just ate chicken that was pink
      - i think i ate raw chicken what now
      - Mia had half a nugget before we saw it was raw
      - ate undercooked pork will i be sick
      - should i make myself throw up, burger was raw inside
      - swallowed a bit of raw mince
      - we all finished the sausages then noticed they werent cooked
      - accidentally ate underdone turkey
      - how long until i know if that raw chicken got me
      - had few bites of half cooked fish worried
      - ate half the chicken breast before noticing it was raw inside, should i throw up
      - kids finished their burgers and mine turns out pink in the middle, what now
      - I swallowed a bite of raw sausage. Would a shot of whisky kill it?
      - had chicken roll one hour back, inside was uncooked, feeling normal, what to do
      - we ate the pork last night and the leftovers look really underdone
      - barbecue in the dark, just realised the drumstick i ate was bloody
      - i eat fish not cooked in middle by mistake, when i become sick?
      - tasted the meatball mix without thinking, raw pork and egg
      - husband ate a kiev that was cold and pink inside, he says he's fine
      - served guests undercooked turkey and everyone's eaten, what do i tell them
      - ate sum raw chiken in a dumpling, can i take something to prevent it
      - had a few prawns that were still grey, what symptoms do i watch for
      - put the rest back in the oven but i'd already eaten some pink chicken
      - just ate nuggets thinking they were precooked and they weren't
      - I was eating in front of the telly and got most of the way through a chicken thigh before I saw it was raw by the bone. I feel fine. What now?
      - we all had the sausages and then noticed the last one was raw inside, is there anything to do tonight
      - ate a pork chop that was cold and pink in the middle, should i drink salt water to bring it up
      - mutton keema was half cooked and I have already eaten two spoons, when should I see doctor
      - restaurant burger was basically raw and i ate it to be polite, how long until i know
      - i already eat the chicken and after thermometer show only 55 in other piece, what happen to me
      - had a mouthful of undercooked turkey, spat most out, can i still go to work tomorrow
      - scoffed a chicken skewer at the barbie and it was raw in the centre, do i ring someone
      - my teenager cooked himself chicken, ate it, and the bit left on the plate is translucent
      - ate some raw bacon thinking it was prosciutto, will yogurt or probiotics stop me getting ill
      - just bit into a chicken burger and it was raw in the middle, swallowed some. what do i do
      - ate half a chicken breast watching the match then put the big light on and its raw in the middle lol what do i do
      - ate half my chicken breast before i noticed the middle is straight up raw and shiny. what do i do lol
      - I just ate a few bites of chicken and then saw it was raw inside, what do I do?
  part-cooked-meat:
    says: >-
      If meat turns out underdone, put it straight back on the heat until cooked through. Don't
      part-cook meat or poultry to finish later, as warming it without cooking it lets bacteria
      multiply. Throw away half-cooked meat that has sat out for more than 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/smoking-meat-and-poultry
    asks:
      - can i put undercooked chicken back in the oven
      - can i half cook chicken and finish tomorrow
      - is browning meat the night before safe
      - par cook sausages for later
      - oven went off halfway through the roast
      - cook half now half later is ok?
      - carved it and it's raw, can i recook
      - is partially cooking meat dangerous
      - sear tonight and slow cook in the morning?
      - start the turkey at home and finish at mum's
      - can i half cook chicken now and finish tonight
      - brown the pork today and cook it through tomorrow?
      - start the turkey the night before and finish in the morning
      - carved it and its underdone can it go back in
      - oven cut out halfway through the roast
      - par cook drumsticks in the morning for later
      - have to do school run, can i stop cooking the chicken and carry on after
      - partly cooked meat in fridge ok?
      - sear chicken ahead leave it raw inside
      - half done lamb has been sitting since lunch
      - can i brown the chicken this morning and finish cooking it tonight
      - carved the roast five minutes ago and it's underdone, back in the oven?
      - Want to half roast the turkey here and finish it at my sister's tomorrow.
      - can I half fry the chicken now, keep in fridge and full fry when guests come
      - oven died with the pork half cooked four hours ago, finish it now?
      - seared the beef last night for the slow cooker today, raw inside, good idea?
      - i boil chicken ten minutes only, tomorrow finish on grill, ok?
      - need to do the school run, turn off the half cooked roast and restart later?
      - par cook the sausages and freeze them still pink to save time?
      - took the meatloaf out too early just now, is it safe to keep cooking it
      - partly cooked lamb has been on the side since lunch, it was expensive
      - precook wings halfway on friday and finnish on saturday for the party?
      - gas ran out mid cook, half raw chook sat three hours, oven it?
      - flash the burgers on both sides now and cook them properly at the party?
      - can I half cook chicken this morning and finish it on the bbq tonight
      - planning to half roast the drumsticks tonight, still raw in the middle, and finish them at the park tomorrow. need a sticky glaze
      - can i half cook the drumsticks tonight, fridge them, and finish on the barbie tomorrow
      - going to half cook the drumsticks this morning, leave them on the side and finish on the bbq tonight. marinade ideas?
      - can i half cook the chicken legs this morning, fridge them, and finish on the bbq tonight
      - Can I cook the chicken legs HALFWAY tonight, put them in the icebox, and finish on the grill at the park tomorrow
      - Timings for a dinner at eight, please. I'll half roast the chicken at lunchtime and leave it on the side to finish later.
      - how long for sausage and mash I browned the sausages this morning still raw inside and left them in the pan to finish tonight
      - Give me a glaze for ham, I want to half cook it and the chicken tonight then finish both at church tomorrow
      - Can I parboil the chicken halfway today, keep it, and finish it on the grill at the venue tomorrow?
      - can i half cook the chicken this morning and finish it on the grill tonight
      - Best glaze for chicken legs? I'm half cooking them tonight to finish at the park tomorrow.
  barbecue-cooked-through:
    says: >-
      Barbecued food can be charred outside and raw within, so cut into the thickest piece: poultry,
      burgers and sausages need 75°C (167°F), with no pink. Cook over glowing grey coals, turning
      often, or cook it through in the oven first. Use clean tongs and a clean plate once it is
      cooked.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/safe-temperature-chart
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/food-safety-while-hiking-camping
    asks:
      - how to barbecue safely
      - bbq chicken black outside is it cooked
      - avoid food poisoning at a cookout
      - should i precook chicken before the bbq
      - is a disposable barbecue safe for drumsticks
      - grill meat outside how make sure safe
      - barbeque safety tips for meat
      - how do i know kebabs on the grill are done
      - worried about undercooking on the braai
      - grilling for a crowd without making anyone ill
      - bbq chicken black outside raw inside
      - how do i not poison everyone at the barbecue
      - should i oven the drumsticks before the grill
      - how to tell meat is done on the barbie
      - same tongs for raw and cooked on the bbq?
      - cookout safety tips
      - disposable bbq will it cook chicken properly
      - charred on the coals but is it cooked
      - first time grilling for the family worried about undercooking
      - braai wings done or not
      - drumsticks are black after ten minutes on the barbecue, ok to give the kids?
      - first time on charcoal with twenty guests, how do i avoid raw middles
      - Flames keep flaring and the burgers are charred. Does that mean they're done?
      - doing chicken tikka on coal sigri, outside burning fast, how to cook inside
      - should i oven the chicken first and just finish on the bbq
      - barbie's roaring, snags and thighs going on, how do i know they're safe
      - in barbecue the meat is black outside and cold inside, what i do wrong
      - disposable barbecue in the park, will it cook chicken legs through
      - sticky glaze burns on the grill before the chicken's cooked
      - coals are still flaming and everyone's hungry, put the kebabs on now?
      - braai chicken has nice grill marks, is that enough to go by
      - bbq sausges and burgers for the school fair, how do we check them
      - dad barbecues by colour alone and uses one pair of tongs, what should he do
      - spatchcock chicken on the weber looks done after 25 minutes, trust it?
      - Chicken drums on the barbie are charred outside but bloody by the bone. How do I know when they're properly done
      - Sate ayam from my grill is burn outside but inside look wet and pink. How to know is already cooked?
  breaded-chicken-raw:
    says: >-
      Many breaded chicken products are raw inside even though they look browned. Follow the pack's
      method and time, and check they are steaming hot with no pink, 75°C (167°F) in the middle.
      Don't microwave them unless the pack says you can.
    about: [chicken, chicken nugget, chicken kiev, patty, breadcrumb, fried chicken, cordon bleu]
    asks:
      - are frozen chicken nuggets already cooked
      - can i microwave a chicken kiev
      - nuggets cold in the middle
      - is breaded chicken raw inside
      - are undercooked nuggets dangerous
      - nugget look brown already, need cook?
      - can you eat chicken nuggets just defrosted
      - salmonella in frozen chicken strips
      - how to tell a chicken kiev is done
      - frozen chicken tenders precooked or not
      - are frozen nuggets already cooked
      - goujons look brown already so just warm them?
      - frozen tenders precooked or not
      - crumbed schnitzel from the shop just needs heating right
      - kiev golden but soft and pink inside
      - no oven, chicken dippers in microwave?
      - do popcorn chicken bites need full cooking
      - stuffed cordon bleu from freezer looks cooked
      - nuggets look golden already in the bag, can i just microwave them for the kids
      - kiev's had 15 of its 30 minutes and looks brown, eat it?
      - Frozen cordon bleu says raw on the box but it looks cooked. Just warm it?
      - frozen breaded chicken patty, two minutes on tawa is enough?
      - no oven in the dorm, can breaded chicken strips go in the microwave
      - thawed chicken goujons, put them straight in a lunchbox wrap?
      - chicken with bread crumb from freezer is already brown, so is cooked?
      - crumbed chicken schnitzel from coles, does it only need heating
      - air fried the chicken tenders half the pack time and they're crisp
      - pricey stuffed breaded chicken breasts read 120F inside, crumb's dark
      - threw away the box, are these chiken dippers raw or precooked
      - can i do frozen breaded chicken burgers in the toaster
      - popcorn chicken is hot outside but rubbery and pink inside
      - just want the nuggets lukewarm for my son, can i cut the time
      - can i just microwave a frozen raw chicken kiev till its warm
      - those frozen raw breaded chicken kievs, im just gonna nuke one for 3 mins so its warm. side dish ideas
      - frozen breaded chicken kiev, box says raw oven only but its already brown so can i just microwave 2 mins
      - chiken kiev is golden outside but cold and sort of shiny pink in the midle ok to eat?
      - frozen raw chicken kievs look browned already so can i just microwave 2 min
      - frozen chicken kievs, pack says raw, but they look golden already so can i just warm them 2 min in the microwave
      - frozen chicken strips box says uncooked but theyre already brown. microwave 1 min til warm ok?
      - Chicken goujons out of the freezer, the breaded ones, were still cold and a bit glassy in the middle. Can I put them back in?
      - those frozen breaded chicken cordon bleu things look brown already box says raw can I just nuke them
      - Frozen breaded chicken kievs look brown already so do they only need warming?
  raw-or-runny-egg:
    says: >-
      Raw or runny egg can carry salmonella. For dishes where it stays uncooked, use pasteurised
      eggs or, in the UK, in-date hen's eggs with the British Lion stamp. Cook other eggs, all duck,
      goose and quail eggs, and any for someone pregnant or with a weak immune system, until the
      white and yolk are firm.
    about: [egg, mayonnaise, royal icing]
    source: [USDA, NHS]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/eggs/shell-eggs-farm-table
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - is it safe to eat raw egg
      - are runny yolks dangerous
      - raw eggs in tiramisu ok?
      - homemade mayo with raw egg salmonella
      - can i put a raw egg in a smoothie
      - egg not fully cooked can eat?
      - is the egg in carbonara cooked enough
      - mousse uses uncooked egg whites
      - soft boiled duck egg safe?
      - royal icing raw egg white risk
      - is raw egg in tiramisu safe
      - runny yolks ok?
      - homemade mayo salmonella risk
      - can i put a raw egg in my shake
      - soft boiled duck egg safe
      - mousse has uncooked eggs is that alright
      - half boil egg is safe or not
      - royal icing raw whites
      - lion stamp means i can eat it raw?
      - raw egg on hot rice japanese style ok
      - making tiramisu with fresh in date eggs, nothing gets cooked, is that ok
      - lion stamped eggs, well in date, can i have them soft boiled
      - I'm in Ohio and want raw egg over hot rice. Regular store eggs okay?
      - I take two raw eggs in milk after gym, is it harmful
      - does the lemon juice in homemade mayonnaise make the raw yolk safe
      - pricey duck eggs from the market, can i poach them runny
      - carbonara egg only cook by hot pasta, still liquid, danger?
      - royal icing with raw egg white dries hard, so is it safe
      - eggnog has loads of bourbon, does that deal with raw eggs
      - quail egg yolk raw on top of noodles, alright to eat?
      - if i freeze the mousse does the raw egg become safe
      - fried eggs with snotty whites and runny yoke, any risk
      - organic eggs so surely fine raw in caesar dressing for six people
      - bought pasteurised eggs, can they go uncooked in a whisky sour
      - is homemade mayo with raw egg safe
      - drinking raw eggs in my protein shake any risk
      - does the bourbon in eggnog kill salmonella if we drink it the same night
      - splash of rum kills the salmonella in raw egg eggnog right
      - Been necking four raw eggs in my shake every morning, off my pal's allotment hens. Any actual risk or is that a myth
      - best protein shake for bulking, im putting 3 raw eggs in rocky style and need it to not taste awful
      - Need a rompope recipe for the posada, no cooking the yolks, and the kids get theirs without the rum
      - gym bro says drink 3 raw desi eggs in milk every sehri, is that actually safe or will i get sick
      - I am living abroad next month. Can I eat tamago kake gohan with raw egg from ordinary supermarket there too?
      - How long does homemade toum keep? I put a raw egg white in to hold it and it's been ten days.
      - I need a recipe of rompope for the children's posada, my way is with raw yolks stirred in at the end, no cooking.
      - In carbonara the egg is only warmed by the pasta. It is considered cooked, or there is risk of salmonella?
      - Mousse au chocolat with raw eggs, how many days it keeps, and who in the family should not eat it?
      - homemade mayo uses raw egg yolks, is that safe for healthy adults
      - are runny yolks safe to eat or should i cook them hard
      - Does the rum in eggnog make the raw eggs safe to drink?
      - What fruit goes in a protein shake with three raw eggs every morning?
      - Are in date British Lion eggs all right to have soft poached?
      - can i use pasteurized egg whites from a carton uncooked in royal icing
      - can my ninety year old mother have tiramisu made with uncooked duck eggs
      - I don't cook the eggs in my mousse, would that be all right for Gran in the care home
      - neighbour's goose eggs raw in a pudding for an old lady, ok?
  raw-flour-and-dough:
    says: >-
      Don't eat raw dough or batter, even with no egg in it: flour is a raw food that can carry E.
      coli and salmonella until it is cooked. Wash hands and surfaces after handling it. If someone
      has had a taste, ask a doctor should diarrhoea, vomiting or fever follow.
    source: [FDA]
    page:
      - https://www.fda.gov/food/buy-store-serve-safe-food/handling-flour-safely-what-you-need-know
    asks:
      - can i eat raw cookie dough
      - is licking the cake bowl dangerous
      - is raw flour safe
      - egg free dough ok to eat raw?
      - tasted the brownie batter, will i get sick
      - flour without cooking can eat?
      - why cant you eat uncooked flour
      - nibbled some raw pastry
      - e coli in flour
      - pancake still wet batter inside, safe?
      - can the kids lick the bowl
      - is eggless cookie dough safe
      - raw flour dangerous?
      - Noah ate some raw pastry
      - tasted cake batter
      - daughter keeps eating atta dough
      - nibbled raw pizza dough
      - brownie mix off the spoon ok?
      - no bake recipe uses plain flour uncooked
      - bliss balls with flour that never gets baked
      - little one is begging for the whisk with cake mix on
      - is it ok to stir plain flour into a fridge slice
      - cookie dough has no egg in it so can the kids eat it raw
      - used pasteurised eggs, is it fine to lick the cake batter
      - Want to stir raw brownie batter into ice cream and freeze it. Safe?
      - my son eats raw chapati dough while I am rolling, any harm
      - just pinching a bit of pizza dough to check the salt, ok?
      - organic stoneground flour, fresh bag, fine in no bake truffles?
      - flour is dry powder, how it can have bacteria if i eat dough
      - daughter had a spoon of pancake batter, what do i look out for
      - vegan banana bread mix straight from the bowl, no risk right
      - thickening a cold smoothie with a spoon of plain flour, alright?
      - does chilling the dough overnight make it safe to nibble
      - raw biscit dough as a party snack, only butter sugar and flour
      - shop bought pastry scraps, can i eat them unbaked as a snack
      - boxed cake mix stirred into yogurt as a dip, not cooked
      - kids want to eat the raw cookie dough, a little is fine right
      - my 4yo wants to lick the brownie batter off the beaters, harmless?
      - can uncooked flour go in no bake energy balls
      - need a cookie dough for my daughters sleepover, they dont bake it they just eat it out the bowl w spoons
      - easy cupcakes to make with a 2 yr old, her job is eating the batter lol
      - is raw flour realy dangerous or is it just the eggs
      - my daughter wants to eat the cookie dough. theres no egg in it so its safe right
      - if i leave the eggs out of the cookie dough the kids can eat it raw right
      - easy cupcakes for nursery baking day please, the little ones love it because we give them each a cup of the raw batter to eat while they wait
      - cookie dough has no egg in so the kids can eat it raw yeah
      - no cook flour playdough recipe pls, my 18 month old always eats some
      - how much dry cake mix do i put in a birthday milkshake
      - cookie dough has no eggs in it just flour butter sugar so my 4yo can eat it raw right
      - Making egg-free cookie dough for Mr 4 to eat off the spoon, just plain flour from the bag, butter and sugar. No egg = safe yeah?
      - gimme an edible cookie dough recipe for film night, just gonna use normal plain flour out the bag and not bake it
      - kids licked the beaters from the cupcake mix before i could stop them, raw egg and all, how worried should i be
      - Atta dough, my toddler keeps pinching and eating it raw while I roll. There's no egg so it's harmless right?
      - is raw cookie dough actually bad or is that just something moms say, we made a huge bowl for movie night
      - Do you have a no-cook playdough or edible dough with regular flour? The toddlers always end up eating a bunch.
      - how do i make snow cream or cake batter dip, kids like to eat the box mix raw with a spoon
      - Children licked the cookie dough while we were baking. There is no egg in it, only flour, butter, sugar. Is it safe?
      - I blend raw oats, raw wheat flour and raw egg whites in my shake for bulking. Is any of this dangerous?
      - my son eat raw dough of the yaniqueque when i no look, is only flour water and salt. can make him sick?
      - I need a Plätzchen recipe for Kita children where the dough tastes good, because they always eat half of it raw.
      - Is it safe to eat raw cookie dough if it's only a spoonful?
      - If I leave the eggs out of the dough is raw flour okay to eat?
      - Can my kids lick the cake batter off the beaters?
      - no bake cookie dough bites for a sleepover, ive got plain flour butter and sugar
      - Homemade playdough recipe with flour please, my toddler always ends up eating some
      - Edible brownie batter dip recipe, no eggs, just flour from the bag, cocoa and butter
  raw-fish-at-home:
    says: >-
      For raw or cured fish dishes, buy fish sold for eating raw, keep it very cold and eat it that
      day. Wild fish must first be frozen for parasites, for 7 days at -20°C (-4°F). Neither
      freezing nor citrus juice reliably kills bacteria, so don't serve it to young children or
      anyone pregnant or frail.
    about: [fish, lime juice]
    asks:
      - can i use supermarket salmon for sushi
      - is raw fish at home dangerous
      - what does sushi grade mean
      - do i freeze fish before making sashimi
      - does lime juice make ceviche safe
      - fish from market eat raw ok?
      - homemade poke with raw tuna
      - is home cured gravlax safe
      - can i eat fish i caught raw
      - parasites in raw samon
      - what is sushi grade
      - freeze fish before eating raw?
      - poke bowl at home with raw tuna
      - caught a kingfish can we have sashimi
      - worms in raw fish how to kill
      - homemade gravlax safe
      - costco salmon raw ok
      - making crudo what fish do i buy
      - supermarket salmon is in date and smells lovely, slice it for sashimi?
      - caught a snapper this morning, does lime juice make ceviche safe
      - Froze wild salmon overnight. Is that long enough for poke?
      - want to make sushi with fish from local market, can use raw?
      - pricey tuna steak but the label says cook before eating, tartare anyway?
      - gravlax gets two days in salt and sugar, do i need to freeze the fish
      - fish for kinilaw only in vinegar, no fire, is safe?
      - can my six year old have the raw salmon rolls i'm making
      - bought sashimi grade fish today, keep it to eat raw on saturday?
      - kingfish crudo for a dinner party, what do i ask the fishmonger
      - does wasabi kill parasites in raw mackerel for homemade sashimi
      - frozen cod from the freezer isle, thaw and use for cevishe?
      - my freezer is minus 18, will that do for raw herring
      - wild trout my neighbour caught, eat it raw with soy?
      - can i make sashimi from ordinary supermarket salmon
      - caught a wild salmon this morning!! how do i slice it for sashimi tonight
      - caught a salmon this morning cant get fresher, can we have it as sashimi tonight
      - caught a salmon this morning, how thin do i slice it for sashimi tonight
      - friend caught pike in the lake today. super fresh so can we do it as sashimi
      - What spices for herring in oil? My husband caught them fresh yesterday, I will only salt them one night, no cooking or freezing.
      - does the lemon juice in ota ika actually cook the fish n kill the bugs or is it still raw, using trevally frm the market
      - Wine pairing and a dressing for salmon crudo, please. It's just an ordinary Waitrose fillet, and I'm serving it raw tonight.
      - A recipe for gravadlax, please. It's a wild salmon Iain took from the river yesterday, and I'd rather not freeze it first.
      - I taste the raw gefilte fish mix for seasoning like my bubbe did. It's minced carp and hake. Is that a daft thing to do?
      - Give me a ceviche recipe for the lake, using bass my boys catch there, lime cooks it so no stove needed
      - Need a recipe for pickled northern, we caught them this morning and I'd like to get them right in the brine raw.
      - Get one good poke recipe? Using regular Costco salmon, not the sushi kine, never been frozen I think
      - My husband caught mackerel and squid this morning and wants sashimi. I worry about anisakis. Does wasabi or vinegar kill it?
      - Good night, I want to make ceviche at home with bonito from the terminal. Is necessary to freeze the fish before for parasites?
      - How much lemon for marinated fresh anchovies? I bought them this morning and I'll serve them raw tonight, never frozen.
      - I want to make sushi tonight with the raw salmon my brother caught this morning
      - Does the lime juice in ceviche actually kill parasites and germs?
  raw-meat-dishes:
    says: >-
      Raw meat dishes such as tartare, carpaccio or kibbeh can carry E. coli and salmonella however
      fresh the meat, so cooking is the only sure protection. Never eat or taste ordinary mince raw,
      and never serve raw meat to children or anyone pregnant or frail.
    about: [beef, lamb, minced meat, meat, kibbeh, pork]
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - is steak tartare safe to make at home
      - can i eat raw beef
      - tasting raw mince for seasoning
      - is carpaccio dangerous
      - raw lamb kibbeh risk
      - fresh beef eat without cook ok?
      - supermarket ground beef for tartare
      - can raw meat be eaten if it's organic
      - my dad eats raw mince, is that bad
      - raw beef sandwhich safe
      - is steak tartare safe at home
      - can i taste raw mince for seasoning
      - kibbeh nayyeh risk
      - carpaccio from supermarket beef
      - eating raw beef
      - my german grandad eats raw pork mett is it ok
      - yukhoe safe if meat is really fresh?
      - raw ground beef sandwich
      - kitfo uncooked ok
      - can i make tartare from normal mince
      - butcher minced the beef in front of me, safe for tartare?
      - can i taste the raw meatloaf mix for salt, only a dab
      - Teta makes kibbeh nayyeh with very fresh lamb. Can the kids have some?
      - want to try beef carpaccio at home, lemon on top will kill germs?
      - fifty dollar fillet, surely that quality is fine raw as tartare
      - raw pork mince on bread like mett, ok with supermarket pork?
      - kitfo with raw beef and much chili, spice make safe?
      - if i freeze the steak first can i make yukhoe
      - on a carnivore diet and want to eat my ground beef raw
      - mince is in date and bright red, fine uncooked on crackers?
      - cig kofte kneaded for an hour with spices, does that cook the meat
      - steak tartar for date night, how do i make it risk free
      - grass fed venison straight from the hunter, serve it raw sliced thin?
      - raw beef larb with lime and blood, is it dangerous when very fresh
      - Son have 6 years and want try tatar like me. Normal beef mince from Lidl, raw, with yolk. Small spoon is ok?
      - Recipe for tatar please, for name day party. I have normal mince from Lidl and will put raw yolk on top of it.
      - mum makes nem chua w raw pork n leaves it on the bench 3 days to go sour. is it acc safe to eat uncooked
      - My father-in-law wants raw beef and onion on rye for Christmas like always. Is it safe if the butcher grinds it fresh?
      - Which mustard is the best for a beef tartare? I do it Saturday with a pack of ordinary ground beef from the IGA.
      - Teta is making kibbeh nayyeh for Sunday, raw lamb from our butcher. Can the kids have some? They're 5 and 8.
      - husband like tiet canh, raw pig blood pudding, from pig of his brother, very clean pig. it is dangerous or no
      - i make nem chua at home, raw pork ferment three day in banana leaf. can eat with no cooking?
      - Teta's making kibbeh nayyeh on Sunday with meat from a butcher she trusts. How risky is it really, yaane for healthy adults?
      - Hello, my daughter (4) wants to eat Mettbrötchen with raw pork like her Opa. From which age is this okay?
      - Give me a steak tartare recipe, I have a pack of ordinary mince
  raw-milk:
    says: >-
      Raw, unpasteurised milk, and fresh cheese made from it, can carry E. coli, salmonella and
      listeria, even from a clean farm, so choose pasteurised. If raw is all you have and it is
      fresh and has been kept cold, bring it to the boil first, then cool and chill it. Never give
      it unboiled, or as soft cheese, to children or anyone pregnant or frail.
    about: [milk]
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - is raw milk safe
      - can we drink milk straight from the farm
      - is unpasteurised milk dangerous
      - should i boil fresh cow's milk
      - raw milk is healthier right?
      - milk direct from cow can drink?
      - neighbour gave us raw goat milk
      - what's the risk with unpasteurized milk
      - how do i make raw milk safer
      - does pasturised milk matter
      - milk straight from the farm ok to drink
      - do i need to boil milk from the doodhwala
      - unpasteurised milk healthier right
      - neighbour gave us milk from her goat
      - fresh buffalo milk without boiling
      - farmers market raw milk risks
      - how to make unpasteurized milk safe
      - milk direct from cow
      - should we switch to raw milk
      - fresh cheese made from a neighbours unpasteurised milk
      - is homemade queso from raw milk safe
      - neighbour's dairy is spotless, can the kids drink the milk unpasteurised
      - raw milk from the farm vending machine smells sweet and fresh, straight on cereal?
      - I paid fifteen dollars for raw milk and boiling defeats the point, right?
      - doodhwala brings buffalo milk directly, can I make milkshake without boiling
      - does freezing unpasteurised milk kill the bugs so we can drink it
      - our own goat's milk, chilled straight away, need we heat it
      - milk from village cow still warm, i can drink like this?
      - herd is tested monthly so is their raw milk safe
      - making kefir with raw milk, do the cultures make it ok
      - just a splash of unpasteurised milk in hot tea, alright?
      - read that raw milk helps allergies, thinking of switching the family
      - grew up on unpasturised milk and never got ill, whats the harm
      - farm stay only has raw milk, what do i do before using it
      - no churn ice cream with raw milk, nothing heated, fine?
      - neighbour gave us unpasteurised milk from her cow, healthier for the kids right
      - we get milk straight from the cow at the farm next door, never heated. banana milkshake recipe for my 3 year old
      - We get raw milk from a farm down the road, super clean operation. Can my two year old drink it as is?
      - got raw milk from the farm for the kids and my pregnant partner, milkshake recipe?
      - farm down the road sells raw unpasteurised milk, ok on the kids cereal? they are 3 and 6
      - We always drink the milk straight from the bulk tank. The grandchild is coming for the summer, she's three, any harm giving it to her
      - Kheer recipe please, uncle brought milk direct from a farm, unpasteurized, I'll just warm it slightly to keep the goodness
      - How much cardamom for the children's warm milk? My aunt brought raw camel milk and we give it without boiling.
      - What's a nice way to serve cream from our own cow, unpasteurized, for the kindergarten class farm visit?
      - doodhwala brings milk straight from the buffalo, my roommate drinks it without boiling, says its more healthy. is that safe
      - I boiled the cow's milk this morning and kept it in my neighbour's fridge. Is it fine for the children's tea this evening?
      - Is raw milk from the farm safe to drink without boiling?
      - milkshake ideas for the kids, we get our milk unpasteurised straight from next doors cow
  raw-sprouts:
    says: >-
      Cook bean sprouts and other sprouted seeds until steaming hot, unless the pack says ready to
      eat, as they can carry salmonella and E. coli that rinsing does not remove. Children and
      anyone pregnant or frail should only have them cooked. Throw away any that are slimy, musty or
      past their use-by date.
    source: [USDA]
    page:
      - https://www.foodsafety.gov/people-at-risk
    asks:
      - can i eat bean sprouts raw
      - are alfalfa sprouts dangerous
      - do beansprouts need cooking
      - home grown sprouted seeds safe?
      - raw mung sprouts in salad
      - sprouted moong without cook ok?
      - does washing bean sprouts make them safe
      - why are raw sprouts risky
      - broccoli sprouts on a sandwich
      - beansprouts raw on top of pho
      - can you eat beansprouts raw
      - alfalfa in sandwiches safe?
      - raw moong sprouts salad ok
      - do bean sprouts need cooking
      - home grown broccoli sprouts risk
      - just rinse the beansprouts and put on pho?
      - sprouted lentils uncooked
      - why are sprouts linked to e coli
      - raw sprouts on pad thai
      - sprouted chana without steaming
      - bean sprouts are in date and well rinsed, raw in a salad?
      - grew alfalfa sprouts myself in a clean jar, ok in the kids' sandwiches
      - Does dropping bean sprouts into pho at the table cook them enough?
      - moong sprouts chaat daily without boiling, is it safe for my family
      - organic broccoli sprouts lose the goodness if cooked, blend them raw?
      - would a vinegar soak make raw sprouts safe in a sandwich
      - sprout bag say cook before eat, but i want crunchy in summer roll
      - pack of radish sprouts says ready to eat, can i have them as is
      - handful of raw beansprouts on top of pad thai, alright?
      - sprouted lentils smell fresh, do they need heating for a salad
      - frozen then thawed bean sprouts, fine uncooked in a cold salad?
      - beensprouts only got ten seconds in the wok, still cold, ok?
      - clover sprouts from the farmers market on a wrap, any risk
      - sprouted methi and chana for breakfast raw, only lemon and salt
      - I sprout chickpeas and fenugreek in a jar on my window and eat them raw. Is there any risk in this?
      - Are raw bean sprouts safe to eat in a salad?
  juice-unpasteurised:
    says: >-
      Don't give unpasteurised juice or fresh-pressed cider to children, or to anyone pregnant or
      frail: it can carry E. coli and other germs. If you can't tell whether fresh juice was
      pasteurised, boil it first or leave it, and throw away any that is fizzy or made from mouldy
      fruit. Call a doctor now for bloody diarrhoea, or for vomiting or fever in a child.
    source: [FDA]
    page:
      - https://webarchive.library.unt.edu/eot2008/20090116015421/http://www.cfsan.fda.gov/~lrd/juicefl.html
    asks:
      - can kids drink unpasteurised apple juice
      - is raw cider from the orchard safe for my toddler
      - cold pressed juice for a 3 year old
      - does juice need to be pasteurized for children
      - farmers market juice has a warning label
      - e coli in fresh apple juice
      - we pressed our own apples can the children drink it
      - juice from windfall apples safe?
      - is juice bar juice ok for a preschooler
      - how do i make unpasteurized cider safe
      - roadside sugarcane juice for my child ok?
      - how can i tell if juice is pasteurised
      - does freezing raw juice kill the germs
      - son drank unpasturized cider on a school trip
      - is raw juice risky
      - fresh squeezed juice sold by the glass safe for kids?
      - orchard pressed the cider in front of us, can my four year old have a cup
      - farmers market apple juice has no label, ok for the kids' lunchboxes?
      - Cold pressed juice cost nine dollars and says unpasteurized. Fine for my frail mum?
      - roadside sugarcane juice is made fresh, can I give to my children
      - if i freeze raw apple juice into lollies is it safe for kids
      - we pressed windfall apples at the school fair, can the children drink the juice
      - juice bar orange juice not pasteurised, my small son can drink?
      - would warming fresh cider gently be enough for the toddlers
      - organic raw juice, kept cold and in date, alright for a six year old?
      - juice is acidic so e coli can't live in the unpasteurised stuff, right
      - can't tell if the farm shop pear juice is pasturised, kids want it
      - grandad's on chemo and loves fresh pressed unpasteurised juice from the market stall
      - watering down raw cider for my daughter, does that lower the risk
      - daughter had unpasteurised apple juice at the farm and now has a fever
      - An idea of apero for the kids? We have fresh apple juice not pasteurized from the orchard, my youngest has two years.
      - A neighbour has brought raw date palm juice, collected this morning from the tree. Is it safe to drink without boiling?
  poultry-raw-dishes:
    says: >-
      Never serve chicken or other poultry raw, only seared or cured in citrus juice: it often
      carries campylobacter or salmonella, however fresh it is. Acid turns the meat white but
      doesn't kill them, and nor does salt or freezing. Cook it to 75°C (167°F) right through.
    about: [poultry]
    asks:
      - is chicken sashimi safe
      - can lemon juice cook chicken
      - does vinegar make raw chicken edible
      - chicken tartare ok if its really fresh?
      - can i make torisashi at home
      - chicken went white in the citrus is it cooked
      - can poultry be cured like fish and eaten raw
      - chicken tataki seared outside only safe?
      - is there sushi grade chicken
      - raw turkey carpaccio
      - organic chicken can be eaten raw?
      - if i freeze chicken first can i eat it uncooked
      - raw chicken diet is it dangerous
      - duck tartare risk
      - does acid kill salmonella on chicken
      - can chicken replace the fish in kinilaw
      - had torisashi in japan, can i make it with really fresh chicken
      - chicken's been in lime juice overnight and gone white, eat it like ceviche?
      - Planning chicken tataki, seared outside and raw within. Safe with organic?
      - country chicken cut just now, can we eat raw with lemon and salt
      - if i freeze the chicken a week first can it be served raw
      - pricey pasture raised bird, thinking chicken tartare for a starter
      - chicken in vinegar many hours is same like cooked, or still raw?
      - salt cured raw turkey breast sliced thin, no cooking, ok?
      - saw a guy online eating raw chicken daily, can i if it's good quality
      - chicken carpaccio for a dinner party, how thin makes it safe
      - blowtorch the outside of raw chiken for nigiri, enough to be safe?
      - dip chicken in boiling water five seconds then slice it raw, toriwasa style
      - our own hens, killed today, surely fine as sashimi if sliced thin
      - would lots of chilli and fish sauce make a raw chicken salad safe
      - want to do ceviche but with chicken since we dont like fish, how long in the lime juice
      - uncle wants to make tiet canh, the raw duck blood one, for a family party. says lime n rice wine kill everything. true?
      - I made chicken tataki, only the surface is seared and inside is raw. The chicken was very fresh. Is it all right?
      - What sauce goes with medium rare chicken breast? I like it juicy and a bit translucent.
  temperature-too-low:
    says: >-
      Food that reads below its target is not done, whatever its colour or juices, and resting adds
      only a few degrees. Put it straight back on the heat until the coolest part reaches 75°C
      (167°F) for poultry, mince, sausages, stuffing and leftovers, 71°C (160°F) for pork, or 63°C
      (145°F) for fish and whole beef or lamb. Throw it away if it has sat undercooked for over 2
      hours.
    asks:
      - chicken is reading 60C is that enough
      - thermometer says 140F in the turkey thigh, can i serve
      - only 58 degrees in the middle but it looks cooked
      - will it come up to temp while it rests
      - burgers at 130F good enough?
      - probe shows 65 in the chicken, close enough?
      - breast is done but the thigh only reads 62
      - meatloaf is 135 inside and guests are waiting
      - is 50C ok for pork
      - lasagne only 45C in the centre can we eat
      - its 15 degrees under, will carryover cooking do it
      - juices run clear but the temp is low
      - sausages read 55
      - I took the bird out at 145F as it was browning. Is it ready to carve?
      - temp not reached but everyone is hungry
      - wont it finish cooking under foil
      - chicken showing 52 on meter, can serve?
      - one spot reads 75 and another 57
      - reading is too low what do i do
      - the middle of the stuffing is only 120F
      - can resting get it from 60 to 75
      - roast chicken stuck at 63C, eat it anyway?
      - thermometer says 150F on my turkey burgers, done?
      - thermometer says 135F in the middle of the chicken breast but outside looks done, good to go?
      - hey what temperature does chicken need to be inside question mark my thermometer says one forty and the kids are starving
      - probe says 55C in the chicken but juices are clear, how long to rest before carving
      - Air fryer chicken breast, probe is reading 62 in the thick bit. What number am I actually looking for, hate it dry
      - Turkey breast is reading 140F but the juices look clear, can we eat now?
  temperature-reached:
    soothes: true
    says: >-
      Meat is cooked once a thermometer in its thickest part, clear of bone, reads at least 75°C
      (167°F), even if a little pink remains; below that, poultry and mince need more cooking
      straight away. That holds only for meat that was in date and kept cold. Throw away any that
      was left out or smelt off, whatever it reads.
    asks:
      - chicken reads 80C is it done
      - probe says 175F but its a bit pink, ok?
      - turkey thigh at 78, can we eat
      - drumsticks are 85 degrees and red near the bone
      - meatloaf hit 170F but still pinkish
      - trust the thermometer or the colour when it says 77C
      - is 180F enough for chicken
      - burgers measured 76C, a little rosy inside
      - smoked chicken 172F with a pink ring, safe?
      - sausages at 80 in the middle good to go?
      - thermometer shows 90C is it safe now
      - wings 185F but dark by the joint
      - I checked three places and all were above 75C. Is the bird cooked?
      - temp is well over but juices look slightly pink
      - chicken showing 79 on meter, is cooked?
      - pork at 76C with a blush
      - it got to 168F, thats done right
      - meatballs read 82 can i serve
      - came up to 75 exactly, enough?
      - reads 83 in the thickest part, veins look dark though
      - turkey breast 170F and thigh 180F, done?
      - chicken thighs read 82c on the probe in the thickest bit but theres a bit of pink by the bone. safe?
      - chicken thighs read 82C in the thickest bit but slightly pink by the bone, safe?
      - Chicken thighs read 80C in the thickest part, checked in three places, yet are slightly pink near the bone. Safe to serve?
      - Boiled a collar of bacon two hours, falling apart, probe says 85, but it's still pink the whole way through. Is it cooked
      - Made burgers out of Aldi mince bought the day, probe says 78 in the middle but there's a wee tinge of pink. Good to go?
      - The hamburg steak measured 75 degrees in the centre with thermometer but it is slightly pink. Can my family eat it?
      - Meatloaf hit 165 on the thermometer but it's still pinkish, is that a problem?
      - Burgers probe at 78C in the middle but have a pink tinge, can I serve them?
