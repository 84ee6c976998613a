# Model-written. No expert has reviewed these.
kind: safety
answers:
  thaw-safely:
    says: >-
      Thaw food in the fridge, on a dish on the bottom shelf: overnight for small pieces, or about
      24 hours per 2 kg (4 to 5 lb), then cook it within 24 hours. Don't thaw it on the worktop,
      where the outside warms while the middle is still frozen. Throw away meat, fish or a meal that
      has been thawing there for over 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - what's the safest way to defrost meat
      - can i defrost chicken on the counter
      - how long does mince take to thaw in the fridge
      - is thawing at room temperature dangerous
      - how should i defrost a frozen lasagne
      - how to unfreeze fish correct way
      - should i take the joint out tonight for tomorrow
      - my mum always thaws on the draining board
      - defrosting rules
      - where do i put meat to defrost
      - best way to defrost chicken
      - can i defrost on the side
      - when should i take the joint out of the freezer for sunday
      - fridge or counter for thawing
      - how to unfreeze meat properly
      - defrosting a 2kg pork shoulder
      - planning to leave chops on the bench to thaw while im at work ok?
      - right way to thaw fish
      - will lamb defrost overnight in the fridge
      - joint is frozen hard, can it go next to the heater overnight
      - airing cupboard to defrost a chicken?
      - stand frozen beef on top of the boiler to soften
      - is overnight in the fridge ok for defrosting
      - can i thaw it in the fridge till tomorrow
      - need the frozen pork shoulder for sunday, when and where should i defrost it
      - was going to leave chicken in the sink while i'm at work tomorrow, better idea?
      - Mum always thaws mince on the draining board. What should I do with mine for tomorrow?
      - mutton is in freezer, biryani is tomorrow afternoon, how to defrost properly
      - two kilo leg of lamb, frozen solid, how long in the fridge
      - which shelf for defrosting fish so it doesn't drip on the kids yoghurts
      - i want cook frozen beef tomorrow night, put outside or in refrigerator?
      - expensive frozen wagyu for saturday, no rush, safest way to thaw
      - kitchen's cold in winter, could i plan to defrost the joint on the side
      - taking snags out of the freezer tonight for tomorrow's barbie, bench or fridge
      - how far ahead do i move frozen oxtail down for a stew
      - best way to defost a frozen lasagne for tomorow night's dinner
      - brisket's had a day in the fridge and is still hard, does it just need longer
      - going to marinate frozen thighs for tomorrow, where should they thaw
      - I've got a frozen beef joint for Sunday and it's Friday morning. I was thinking of putting it in the utility room, or is there a better way?
      - chicken is still in the freezer and i need it tomorrow evening, can i take it out at bedtime and leave it on the side
      - what do i put under frozen mince while it defrosts in the fridge so it doesn't leak on things
      - frozen prawns for tomorrow's lunch, my mother keeps them on the counter, what is the correct method
      - three pound frozen pork loin, dinner party in two days, when do i start the thaw
      - is it ok to plan on defrosting a whole chicken on the sunny windowsill tomorrow
      - never i defrost meat before, i have frozen lamb for day after tomorrow, please explain safe way
      - got one of those metal defrosting trays, can i use it on the bench all day or is the fridge better
      - will frozen salmon fillets thaw by tomorrow's tea if i move them to the fridge tonight
      - cooking for the grandkids on saturday and want to defrost the sausages the safest way possible
      - can I defrost chicken on the bench while im at work
      - Leg of lamb is rock solid. OK to sit it by the radiator till morning?
      - for christmas i have a pierna of pork 15 pounds frozen. how i defrost safe and how many days it need
  thaw-quickly:
    says: >-
      To thaw food fast, seal it in a leak-proof bag and sink it in cold water, changed every 30
      minutes (500 g or 1 lb takes about an hour), or use the microwave's defrost setting. Either
      way, cook it straight afterwards, and never use warm or hot water. Throw it away if it has sat
      in warm or unchanged water, or on the worktop, for over 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - how to defrost chicken fast
      - forgot to take the meat out, dinner in an hour
      - can i thaw in hot water
      - is defrosting in the sink safe
      - quick way to thaw shrimp
      - meat is frozen i need cook now what do
      - warm water to defrost sausages dangerous?
      - cold water thawing how long
      - speed up defrosting mince
      - can i run the tap over frozen fish
      - forgot to take the chicken out, dinner in an hour
      - fastest way to defrost mince
      - prawns frozen solid need them now
      - quick defrost no microwave
      - kids starving sausages like a brick
      - cold water thawing how
      - defrost steak in 30 mins
      - running warm tap over frozen fish ok?
      - speed up thawing
      - kids need feeding in an hour and the mince is a brick, hot water ok?
      - guests at seven, prawns still frozen at six, what's the fastest safe way
      - Forgot to pull the chicken out. Can I sit it in a warm bath to hurry it?
      - fish is fully frozen and lunch is in 45 minutes, how to defrost fast
      - no microwave, frozen pork chops, want to eat tonight, help
      - how often do i change the water when speed thawing steaks in a bag
      - i need unfreeze chicken very quick, can pour kettle on it?
      - could i put the frozen sausages on the radiator for a bit to speed things up
      - barbie's lit and the lamb chops are rock hard, quickest fix
      - if i thaw the beef in cold water now do i have to cook it right away
      - pricey frozen scallops needed in half an hour, dont want to ruin them
      - how long for a pound of ground turkey in cold water, tacos at six
      - chiken breasts stuck together frozen need them asap for stir fry
      - just got home, nothing defrosted, how do i thaw salmon in a hurry
      - is ok to put frozen meat in hot water for make it unfreeze fast
      - need frozen shrimp thawed in 20 minutes how
      - ill stick the frozen mince in a sink of hot water for the afternoon while i get the kids, whats an easy cottage pie
      - fastest safe way to defrost chicken thighs i forgot again
      - mince is frozen solid can i sit it in a sink of hot water for a couple hours
      - forgot to get the mince out need it in an hour whats the quickest safe way to defrost
      - defrosting mince in a bowl of hot water for the afternoon, how do I make meatballs with it
      - can i defrost chicken thighs in a sink of hot water for couple hours
      - Thawed walleye in a zip bag in cold tap water, 45 minutes, changed the water once. Frying it right now. That safe?
      - forgot to get the mince out and shes coming round at 7, can i chuck it in a sink of hot water to defrost
      - what's the quickest safe way to defrost four chicken thighs it's five o'clock and they need to be in bed by seven
      - Frozen fish I put in sink with hot water to defrost fast, about one hour. This way is okay?
      - I thawed chicken in cold water for forty minutes, sealed bag, changing the water, and I'm cooking now. Is that right?
      - shrimp frozen i put in closed bag in cold water 30 minute, then cook right away. this way is safe?
      - Can I defrost lamb in hot water to be fast? The guests arrive in two hours and it is one frozen block.
      - whats the quickest safe way to defrost mince for tonight
      - Can I thaw a pack of chicken thighs in a sink of hot water?
  thaw-in-microwave:
    says: >-
      Food thawed in the microwave must be cooked straight away, as parts of it get warm enough for
      bacteria to grow: throw it away if it has waited for over 2 hours. Take off the packaging, use
      the defrost setting, and turn it every minute or two. Don't put it back in the fridge or
      freezer raw.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - is it safe to defrost chicken in the microwave
      - microwave defrosted mince, can i cook it later
      - edges started cooking while defrosting
      - can i thaw meat in the microwave then refrigerate
      - is microwave thawing dangerous
      - defrost in micro oven is ok?
      - do i take the wrapper off to microwave defrost
      - zapped the chicken to thaw it and now plans changed
      - how soon to cook after microwave defrosting
      - microwave defrost rules for fish
      - is it ok to defrost chicken in the microwave
      - microwave defrosted mince can i cook it tomorrow
      - edges started cooking on defrost
      - how to use defrost setting for meat
      - nuked the pork to thaw then plans changed
      - can it go back in the fridge after microwave thawing
      - defrost in the tray in the microwave?
      - microwave thaw safe
      - zapped fish to defrost, how soon must i cook it
      - chicken went warm and white in patches defrosting in the micro
      - defrosted chicken in the microwave just now and plans changed, fridge till tomorrow?
      - microwave thawed the mince and the edges went brown, still ok to cook now
      - Can I nuke the pork to defrost at breakfast and cook it at dinner?
      - did microwave defrost for mutton, now want to marinate overnight
      - zapped too many thighs on defrost, can the spare ones go back in the freezer raw
      - do i take the foam tray off before defrosting beef in the microwave
      - i defrost fish in microwave, some part is warm, must cook immediately?
      - what setting thaws sausages in the microwave without making them unsafe
      - prawns just came out of the microwave defrost, can they wait till after the school run and swimming
      - is microwave thawing alright for the kids' chicken if it goes straight in the pan
      - thawed lamb in the micro, want to shape koftas and chill them for tomorrow
      - microwaved the steak to defrost five minutes ago, refreeze it, we're getting takeout
      - how often should i turn ground beef on microwave defrost
      - defrosing turkey mince in the microwave, how soon dose it need cooking
      - i defrosted chicken in the microwave, can it wait in the fridge till tomorrow raw
      - if i defrost chicken in the microwave now can i cook it tomorrow night
      - defrosted raw chicken in the microwave, plans changed, can it go in the fridge till the day after tomorrow
      - Mince was defrosted in the microwave, some edges started cooking, then we got invited out. Can it go back in the freezer raw
      - Defrosted pork belly in the microwave and some edges started cooking. Going in the pan right now, that's fine?
      - I defrosted the meat in the microwave then my sister called and I left it inside five hours. Can I cook it?
      - defrosted pork in the microwave this morning can i leave it and cook it tomorrow
  thawed-on-counter-overnight:
    says: >-
      Throw away meat, fish or a cooked dish that was left to thaw at room temperature overnight or
      for more than 2 hours. The outside can be warm enough for bacteria while the middle still
      feels cold, and cooking does not destroy all their toxins. Food that thawed in the fridge is
      different, and can be cooked within 24 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - left chicken out to defrost overnight
      - took mince out this morning and forgot it on the side
      - meat thawed in the sink all day, still cold
      - frozen stew sat on the counter 10 hours
      - is it dangerous to cook pork that defrosted out all night
      - i put frozen fish outside last night can cook?
      - turkey was thawing on the worktop since yesterday
      - forgot the defrosting sausages
      - frozen ground beef left out 8 hours
      - left a bag of frozen food out all night
      - mince thawing on the side since yesterday still cold
      - forgot the beef defrosting in the sink all night
      - took fish out at 7am its been on the counter 10 hours
      - frozen chilli sat out all night to thaw
      - turkey defrosted on the worktop overnight ok?
      - kept frozen mutton outside whole night
      - snags thawed on the bench all day
      - pork left to thaw and i fell asleep
      - mum always thaws on the counter overnight, i did too, can i cook it
      - chops defrosted on the side since morning, can i freeze them again
      - plans changed and the mince has been thawing on the bench all day
      - meat thawed out of the fridge for nine hours, put it back?
      - shrimp defrosted in the sink all night, back in the freezer?
      - fish thawed on the draining board since yesterday can i refreeze
      - mince sat in warm water all afternoon to defrost
      - chicken thawed on the side overnight, freeze it again?
      - frozen chicken sat in the sink all night and still feels cold, can it go in a curry
      - took mince out of the freezer at 7am, on the side till 6pm, just refreeze it?
      - Left a sixty dollar tenderloin on the counter to thaw overnight. Smells fine.
      - kept frozen mutton outside at night for defrosting, pressure cook it well?
      - salmon defrosted on the worktop nine hours, i've put it in the fridge now, tomorrow ok
      - frozen lasagne thawed on the bench all day, oven at 220 will sort it?
      - i take out pork from freezer yesterday and forget on table, can freeze again
      - turkey thawed in the kitchen overnight, middle's still icy, roast as planned?
      - frozen shrimp in a bowl on the counter since last night, boil them for the kids?
      - meant to move the defrosting lamb to the fridge before bed and didn't
      - what marinade for chicken thighs that have been thawing on the counter since morning
      - sausages out the freezer and on the drainer ten hours, cook them all then freeze?
      - tub of frozen chilli defrosted on the side overnight, reheat till bubbling?
      - ground beef thawed on the counter six hours, still sealed, use by is weeks off
      - frozen squid soaking in the same sink water since yesterday, fry it?
      - my wife put the duck out to defrost last night, kitchen was about 17
      - freezer bag of ribs fell behind the toaster and thawed overnight, smoke them low and slow?
      - defrosted the chiken on the counter all day like my mom does, ok if it hits 165
      - frozen tilapia was thawing by the window from eight to four, make pepper soup?
      - so I got the steaks out the freezer last night and they're room temperature now can they go back
      - thawed a joint in the switched off oven overnight to keep the cat off, slow cooker now?
      - frozen pork dumplings left on the counter till morning, all soft, refreeze or steam
      - goat meat defrosting outside the fridge for twelve hours, wash with lime and cook?
      - how long do i have to use mince that defrosted on the worktop overnight
      - taco recipes? the beef has been thawing in the sink since yesterday morning
      - pork thawed on the worktop all day and now we're getting takeaway. back in the freezer?
      - ive had chicken breasts defrosting on the windowsill since 7 this morning, what can i do with them for tea at 6
      - took pork out yesterday morning and forgot it on the bench til today, can i just refreeze it
      - okay so I took the chicken thighs out of the freezer before the school run and then my mother called and I ended up at the hospital with her all day she's fine by the way and now it's seven p.m. and they're sitting on the counter room temperature can I still cook them question mark
      - whats a good marinade for chicken wings, theyve been defrosting on the windowsill since yesterday morning so want to use them tonight
      - took chicken out to defrost on the bench before work, 10 hrs ago, its room temp now. got a good stir fry?
      - raw prawns thawed in the sink overnight can i just refreeze
      - took ground beef out to thaw on the counter yesterday morning and forgot. its room temp now. tacos still on?
      - Wife put frozen duck on the radiator yesterday evening for defrost. Now is morning and duck is warm. We can roast it?
      - How do I make a nice white sauce for cod? The fish has been defrosting on the draining board since last night.
      - 5kg box of chicken backs defrosted in the sink all day, mum only used half. can the rest go bak in the freezer
      - How do I get good crackling? The pork's been thawing in the annexe since yesterday morning, and it's been a warm couple of days.
      - Recipe of coxinha please. The chicken I defrosted on the counter, froze again, and defrosted again today, so I need use it.
      - easy taco recipe? ground beef has been defrosting on the counter since before my 8am and its 7 now
      - The tourtiere was defrosted on the counter since yesterday night, about 16 hours. If I bake it well it is correct?
      - What can I make with minced beef for six kids? It thawed in warm water in the sink since morning, now is evening.
      - whats a cheap breading for pork chops, they been thawing on the counter since i left for work at 6 this morning
      - What masala goes in chicken sukka? I kept the frozen chicken on the balcony at 8 am to defrost and will cook after office.
      - What vegetables suit a thin fish jhol? The fish was thawed yesterday morning and has remained in a bowl beside the sink.
      - I took pork belly from freezer, thaw on counter whole day, freeze again, now thaw second time. Is this meat okay?
      - What spice is best for peppered chicken? The carton has been defrosting in the backyard since yesterday night so I need to start.
      - Need a lekker sauce for snoek. It defrosted in the bakkie yesterday and I only found it there this morning.
      - Soaked the saltfish and left the mutton to thaw in the sink from last night. Mutton warm now. Can still curry it?
      - give me recipe of locrio with the chicken i defrost on the counter and freeze again two times this week, plans always changing
      - Left chicken breasts on the counter to thaw when I went to work, nine hours, okay to cook?
      - Prawns defrosted on the bench all afternoon, can I just refreeze them?
      - Need a marinade for the drumsticks that have been defrosting on the windowsill since last night
      - How long do I roast a pork shoulder? It's been thawing in the garage for two days.
  thawed-how-long:
    says: >-
      Cook or eat food within 24 hours of it thawing fully in the fridge; once cooked in that time,
      it can be chilled for up to 2 days or frozen. Throw it away if it has been longer, or if it
      was thawing out of the fridge for over 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/smoking-meat-and-poultry
    asks:
      - defrosted chicken two days ago can i still cook it
      - how soon must i use thawed meat
      - took mince out for tonight but we're eating out
      - thawed fish in the fridge since monday
      - is meat dangerous 3 days after defrosting
      - after unfreeze how many days can keep
      - can defrosted sausages wait until tomorrow
      - thawed a portion of chilli and didn't eat it
      - 24 hour rule after defrosting
      - defrosted to much meat what now
      - defrosted chicken 2 days ago still ok?
      - how long does thawed mince last in the fridge
      - took salmon out monday its thursday
      - thawed the steaks but now we're going out
      - how soon must i cook after defrosting
      - defrosted prawns been in fridge since yesterday
      - thawed bolognese 3 days in fridge
      - can defrosted pork wait till tomorrow
      - after unfreezing how many days
      - sausages thawed in the fridge on the weekend
      - mince defrosted in the fridge five days ago
      - chicken has been thawed in the fridge since last week, can i refreeze to reset it
      - chicken finished thawing in the fridge on monday, it's thursday, smells ok, curry?
      - mince defrosted in the fridge this morning and we're eating out, will it last till the weekend
      - Salmon has been thawed in the refrigerator three days. Can I cook it and freeze it?
      - shifted mutton from freezer to fridge four days back, still can make?
      - prawns thawed in the fridge overnight, do they have to be tonight
      - defrosted stew has sat in the fridge since sunday, now wednesday, for the kids?
      - pork is defrost in refrigerator since two days, never outside, ok?
      - pricey steaks thawed in the fridge and then i got sick for three days
      - label date is next month but the duck's been defrosted in the fridge since friday
      - if i marinate the fridge thawed chicken does that buy me two more days
      - snags thawed in the fridge last night, what's the latest i can cook them
      - dose the 24 hours start when it leaves the freezer or when its fully thawed
      - ground turkey's been soft in the fridge 48 hours, cook it extra well?
      - fish thawed in the fridge today but no one's hungry, how do i stretch it
      - I defrosted chicken breasts in the fridge for Monday, then we had takeaway two nights running. They've been cold the whole time. Fajitas tonight?
      - lamb mince thawed in the fridge overnight and is ready now, can it wait until tomorrow night
      - cod's been defrosted in the fridge since the weekend, can i put it in a pie for the kids
      - frozen chicken kept in the fridge's lower shelf three days back, fully soft since two days, biryani ok?
      - took bolognese from freezer to fridge four days ago and forgot it, fine if it's boiled?
      - how many days do fridge thawed pork chops give me, dinner keeps getting pushed back
      - the shrimps finish defrost in refrigerator this morning, until when i must cook?
      - thawed brisket's been waiting in the fridge five days for decent weather, still sealed, smoke it?
      - we thawed sausages in the fridge last night but can't eat them until thursday, cook them now?
      - what can i make with beef that finished defrosting in the fridge three days ago
      - ground beef finished thawing in the fridge this morning, how long do I have
      - mince finished defrosting in the fridge today how long have i got
      - ground beef thawed in the fridge 6 days ago, freezing resets the clock tho right
      - Moved frozen chicken fillets down to the fridge last night, just thawed now and still baltic. Usable for the dinner the night?
      - Thawed the goat meat in the fridge overnight but got called in for a bank shift. Will it hold in there till tomorrow evening?
      - I PUT THE FROZEN OCTOPUS IN THE FRIDGE LAST NIGHT TO DEFROST. NOW IT IS SOFT AND VERY COLD. OK FOR THE BARBECUE TODAY
      - Haggis was thawed in the fridge yesterday, still sealed and within date. Burns supper has moved to tomorrow. Will it keep until then?
      - Moved the frozen bangus from freezer down to the ref last night, still very cold now. Ok to fry it tonight?
      - I defrosted chicken breast in the fridge since yesterday and now my date cancelled kkkk. Can it wait there until tomorrow?
      - The harira was frozen, I let it defrost in the fridge this night and I will boil it for ftour. It is correct?
      - Took the fish out to thaw in the fridge last night, how long have I got?
      - Good stir fry for the beef I thawed in the fridge overnight please
      - chops finished defrosting in the fridge this morning, fine to cook them for tea?
  refreeze-raw:
    says: >-
      Don't refreeze raw meat, poultry or fish once it has fully thawed, and throw it away if it
      feels warm or was above fridge temperature for over 2 hours, as in a failed freezer. If it
      thawed in the fridge, cook it within 24 hours, and then you can freeze the cooked dish. Only
      food that is still icy and has stayed fridge-cold can go straight back in the freezer.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - can i refreeze chicken
      - defrosted mince, can it go back in the freezer
      - is refreezing meat dangerous
      - thawed steak by mistake, freeze again?
      - half defrosted sausages back in freezer ok?
      - fish melt, i can freeze second time?
      - why can't you refreeze
      - can previously frozen prawns be frozen at home
      - re freeze raw ground beef
      - shopping partly thawed on the way home, refreeze?
      - defrosted too much mince can it go back raw
      - thawed steak back in freezer?
      - fish half thawed still icy refreeze ok
      - changed my mind about the chops can i freeze them again
      - prawns say previously frozen can i freeze
      - is freezing raw meat twice bad
      - took out the wrong pack an hour ago still hard
      - put back defrosted mutton in freezer
      - refreeze uncooked sausages
      - chicken thawed in the fridge overnight, plans changed, can it go back in raw
      - moved mince to the fridge two hours ago, still rock hard, pop it back in the freezer?
      - Defrosted a family pack of chops in the fridge and only need two. Refreeze the rest?
      - prawns thawed in fridge only, guests cancelled, can I freeze again without cooking
      - fish counter salmon says previously frozen, can i freeze it raw at home
      - thawed beef in the fridge, want to shape raw burgers and freeze them
      - i defrost lamb in refrigerator by mistake, wrong bag, can return to freezer?
      - expensive venison, fridge thawed today, flying out tomorrow, back in the freezer?
      - sausages still have ice crystals after a morning in the fridge, refreeze ok
      - can i marinate fridge defrosted thighs and freeze them raw in the bag
      - made raw wontons with pork i'd thawed in the fridge, freeze them uncooked?
      - chook's fully thawed in the fridge and we're off to the pub, chuck it back?
      - refreezeing raw turkey mince that never left the fridge, yes or no
      - delivery squid arrived defrosted but very cold, can i just freeze it again
      - I moved two packs of chicken to the fridge last night and they've thawed, but now we've been invited out. Can one just go back in the freezer uncooked?
      - raw prawns defrosted overnight in the fridge, never got warm, can i just refreeze them
      - had to thaw a whole kilo of mince in the fridge to get half, can the raw remainder be frozen again
      - fish was shifted from freezer to fridge this morning, still stiff and icy, can I put it back
      - fridge thawed ribs are still within their date and smell fine, so refreezing raw is ok?
      - if i vacuum seal the steak i defrosted in the fridge can it go back in the deep freeze
      - the rabbit is defrosted in refrigerator since today morning but my guests not come, freeze again raw?
      - crumbed some fridge thawed chicken for schnitzels, can i freeze them before frying
      - husband got out the wrong joint, it's had one night in the fridge and is half frozen, put it back?
      - does it actually make you ill to refreeze raw pork that thawed in the fridge or only spoil the texture
      - defrosted chicken thighs in the fridge but plans changed, can i refreeze
      - came back from a week away, freezer had died and the prawns are soft and warm. can i refreeze them
      - Back from a fortnight in Spain and the chest freezer had tripped at some point. Meat is all soft and not even cold. If I switch it back on and refreeze it is that ok
      - Took mutton chops out to thaw in the fridge Monday then we got fish and chips instead. Can they go back in the freezer
      - Took out deer sausage yesterday to thaw in the icebox and got called back to work, can I freeze it again
      - Patties thawed a little on the twenty minute bus ride, still icy and stiff. Can they go back in the freezer?
      - defrosted a whole kilo of mince in the fridge then plan got cancelled, can it go back in freezer
      - Mince thawed in the fridge yesterday but plans changed, can it go back in the freezer?
      - Took the sausages out ten minutes ago, still solid, can I pop them back in the freezer?
  freeze-after-cooking-thawed:
    soothes: true
    says: >-
      Raw food that was thawed in the fridge and cooked through within 24 hours can be frozen again:
      cool the dish and freeze it within 2 hours. Reheat it once only, to 75°C (167°F), and don't
      freeze it a third time. If it sat out for over 2 hours, raw or cooked, throw it away instead.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - made bolognese with frozen mince, can i freeze it
      - can i freeze chicken curry if the chicken was frozen before
      - is it safe to refreeze meat after cooking
      - defrost cook then freeze again?
      - used frozen veg in a pie, can the pie be frozen
      - meat was frozen, i cook it, now freezer again ok?
      - does cooking reset the freezing rule
      - batch cooking with thawed meat
      - is it dangerous to freeze a stew made from defrosted beef
      - fish pie from frozen fish back in the freezer
      - made bolognese with frozen mince can i freeze it
      - chicken was frozen, now its a curry, freeze again?
      - can you refreeze meat once its cooked
      - used defrosted beef in a stew ok to batch freeze
      - fish pie from frozen fish back in freezer?
      - thaw cook then freeze allowed?
      - turkey was bought frozen can i freeze the leftovers
      - keema from frozen lamb, can freeze?
      - frozen veg and thawed sausages went in the casserole can i freeze portions
      - thawed chicken in the fridge and just made a big korma, can i freeze portions
      - the mince was frozen before, now it's chilli, is freezing that refreezing?
      - Defrosted salmon in the fridge, baked it into a pie an hour ago. Freezer okay?
      - keema made from frozen mutton just now, can I freeze for next week
      - used frozen prawns in tonight's gumbo, leftovers in the freezer?
      - plans changed, if i cook the fridge thawed pork today can it be frozen again
      - meat was frozen, i defrost in fridge and cook goulash, second freezing is allowed?
      - cooked meatballs from defrosted beef, want to freeze them for the kids' teas
      - roasted a previously frozen turkey today, can the carved meat be frozen
      - pricey lamb came frozen, i've braised it, too much for two, freeze half?
      - pack said do not refreeze but i've cooked the thighs through now
      - sausage casserole made with snags from the freezer, right to freeze it
      - stock from a chicken that was frozen, just strained, can i frezze it
      - frozen spinach and thawed mince went in a lasagne, baked and cooling, freezer?
      - I made bolognese with mince that was frozen. Can I freeze the sauce?
      - I defrosted mince in the fridge and made chilli with it today. can I freeze the chilli
      - defrosted mince in the fridge overnight and cooked it into a cottage pie today. am i allowed to freeze the pie or is that refreezing
      - defrosted mince in the fridge overnight and made spag bol today. am i allowed to freeze the sauce seeing as the meat was already frozen once
      - defrosted mince in the fridge and made it into bolognese today. am i allowed to freeze the bolognese
      - defrosted mince in the fridge and made bolognese with it. am i allowed to freeze the bolognese
      - I defrost raw pork in fridge, next day I cook bigos from it. Now I can freeze this bigos? Meat was already one time frozen.
      - My paneer was frozen, I thawed it in the fridge and made matar paneer. Can the cooked curry go back in the freezer?
      - Thawed cod in the fridge, made fish cakes and cooked them. Can the cakes go back in the freezer now?
      - The shish barak I froze thawed in the fridge, and I cooked it in laban. Can I freeze the cooked leftovers again?
      - I defrosted raw beef and cooked it into a chilli, may I freeze the chilli?
  refreeze-cooked-meal:
    says: >-
      Don't refreeze a cooked meal once it has thawed or been reheated. If it thawed in the fridge,
      eat it within 24 hours, reheated once until steaming hot. Throw it away if it is older, has
      already been reheated or was out of the fridge for over 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - can i refreeze leftovers
      - defrosted a lasagne and only ate half, freeze again?
      - thawed soup back in the freezer?
      - is refreezing a ready meal dangerous
      - can cooked chicken be frozen twice
      - cooked food unfreeze then freeze again ok?
      - took out too much chilli from the freezer
      - reheated frozen curry, can i freeze what's left
      - refreeze thawed casserole
      - frozen pizza defrosted, put it back?
      - defrosted a lasagne can i freeze it again
      - thawed too much soup refreeze?
      - can leftover chilli go back in the freezer a second time
      - reheated frozen curry and want to refreeze the rest
      - took out dal from freezer not needed now put back?
      - refreeze ready meal
      - cottage pie thawed but we got takeaway, back in the freezer?
      - freeze leftovers twice
      - only ate half the defrosted stew
      - big tub of gumbo thawed can i portion and refreeze
      - defrosted a tub of chilli in the fridge and then we ate out, back in the freezer?
      - reheated the frozen cottage pie and half is left, can i freeze that again
      - Thawed a huge container of soup but need one bowl. Portion and refreeze?
      - frozen rajma thawed in fridge last night, not touched, can freeze again?
      - ready meal defrosted in the fridge, still sealed, refreeze it?
      - took out stew thinking it was stock, it's fully thawed in the fridge now
      - i unfreeze my cooked sarma and is too many, can freeze second time
      - if i boil the defrosted bolognese first can it go back in the freezer
      - kids refused the thawed fish pie, hate wasting it, freeze for another week?
      - mum's rendang was frozen, thawed, warmed, and there's loads left to freeze
      - used thawed cooked pulled pork in enchiladas, can i freeze those
      - curry's been frozen once allready and smells fine, once more?
      - neighbour's casserole came from her freezer and has thawed in my fridge, refreeze?
      - defrosted the party moussaka, party's postponed a fortnight, back in it goes?
      - thawed a tub of homemade curry and didnt eat it, can i freeze it again
  refreeze-bread-and-produce:
    soothes: true
    says: >-
      Bread can be refrozen, though it gets drier. Frozen fruit and vegetables can go back in the
      freezer if they are still icy or stayed fridge-cold, but they will be softer. Throw away
      thawed fruit or vegetables that sat warm for more than 2 hours.
    about: [bread, fruit, vegetable, chapati]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - can i refreeze bread
      - peas thawed a bit, back in the freezer?
      - refreezing berries safe?
      - is it bad to freeze a loaf twice
      - frozen vegetables went soft on the way home
      - bread unfreeze can freeze again?
      - defrosted too many bagels
      - frozen fruit melted then refroze
      - used the frozen peas on a bump, can they go back
      - refreeze spinach
      - peas thawed a bit can they go back
      - refreeze defrosted berries
      - burger buns thawed didnt use them
      - frozen spinach went soft freeze again?
      - bagels back in the freezer ok
      - frozen mango defrosted in the fridge refreeze?
      - rotis frozen twice
      - sweetcorn bag out for 20 mins
      - loaf was frozen before can i freeze half again
      - thawed a whole loaf and only used four slices, can it go back
      - peas were out ten minutes while i cooked, still icy, return to the freezer?
      - Frozen berries thawed in the fridge overnight. Can I refreeze them for the kids' crumble?
      - frozen chapatis defrosted in fridge, too many, can freeze again?
      - burger buns defrosted for a barbecue that got rained off, refreeze?
      - bag of spinach softened on the way home, twenty minutes, still frosty
      - i defrost the pita bread yesterday, can put again in freezer
      - pricey sourdough has been frozen once already, safe to slice and freeze again
      - frozen mango sat warm on the counter five hours, refreeze for smoothies?
      - put the frozen corn in the fridge by mistake, it's cold but soft, back in?
      - supermarket bagels say previously frozen, can i freeze them at home
      - edamame half thawed but still has ice on, ok to refreez
      - i know you can't refreeze meat, is it the same for naan bread
      - stir fry veg thawed in the fridge and i changed my mind, freezer again?
      - can a loaf go back in the freezer after its defrosted
      - can u refreeze sliced bread
      - The frozen peas and spinach stayed twenty minutes in my bag from the Coop to home, still hard. I can put in freezer?
      - Bread thawed out on the way home from the shop, can I freeze it again?
  ice-cream-melted:
    says: >-
      Throw away ice cream that has melted, even if it has since frozen again, as bacteria can grow
      while it is liquid. A tub that only softened at the edges for a few minutes can go straight
      back in the freezer.
    about: [ice cream, soup, kulfi]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - can i refreeze melted ice cream
      - left the ice cream out overnight
      - ice cream melted and refroze, safe?
      - is refrozen ice cream dangerous
      - ice cream went soft on the drive home
      - ice cream become liquid can freeze again?
      - put the ice cream in the fridge by mistake
      - can melted icecream make you sick
      - tub of ice cream was out during dinner
      - ice cream turned to soup
      - ice cream melted can i refreeze it
      - left the ben and jerrys out all night
      - tub went to soup then froze again
      - gelato soft round the edges ok to put back
      - kulfi fully melted
      - is refrozen ice cream safe
      - kids left the ice cream on the table 3 hours
      - put ice cream in the fridge by mistake
      - magnums melted and reset in weird shapes
      - liquid ice cream still ok?
      - tub was on the counter all night, i've refrozen it, ok for the kids?
      - ice cream went totally liquid, could i churn it again or make milkshakes
      - Twelve dollar pint of gelato melted in my bag over four hours. Refreeze?
      - kulfi melted fully during the function, can I set it again
      - ice cream was out five minutes for scooping, edges soft, back in?
      - vanilla ice cream has clearly melted and reset, all icy and sunken, eat it?
      - ice cream become like milk on table, i put in freezer, now hard, safe?
      - can melted ice cream from last night's party be baked into a cake
      - ice cream cake turned to a puddle over the afternoon, freeze it for tomorrow
      - put the ice cream in the fridge instead of the freezer yesterday, its soup, smells fine
      - unopened ice cream melted completely, seal's intact so refreezing is fine?
      - icecream bars went runny in there wrappers and froze again flat
      - left the ice cream on the bench through a whole movie and it's liquid
      - ice cream only softened a little during dessert, still firm in the middle, keep it?
      - ice cream totally melted on the side overnight can i just refreeze it
      - ice cream melted completly, was out all afternoon, how do i refreeze it without it going icy
      - Tub of ice cream melted fully in the boot on an airport run, wife put it back in the freezer. Can kids have it
      - Our ice cream melted totally during the cut and then froze again in a weird shape. Can the kids have it?
      - ice cream melted completely in the car, ok to refreeze and give the kids
  cook-from-frozen:
    soothes: true
    says: >-
      Small cuts of meat or fish that have stayed frozen can be cooked that way in the oven or a
      pan: allow about half as long again, and check the middle is done, 75°C (167°F) for poultry
      and mince. Thaw whole birds and big joints in the fridge first, and follow the label on
      packaged food. Throw away any left thawing on the worktop for over 2 hours.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - can i cook chicken from frozen
      - is it dangerous to cook meat without defrosting
      - frozen sausages straight in the oven?
      - chicken is still a bit frozen in the middle, can i cook it
      - frozen mince straight into the pan safe?
      - cook fish direct from freezer ok?
      - can i roast a frozen joint
      - frozen chicken breast in the air fryer safe
      - do i have to thaw burgers first
      - pack says defrost before cooking, do i have to
      - can i cook chicken breast from frozen
      - salmon without defrosting
      - roast a whole chicken from frozen
      - frozen mince straight in the pan
      - how much longer if the chops are frozen
      - air fry frozen thighs ok
      - cook steak still frozen
      - fish fillets direct from freezer to tawa
      - forgot to defrost, can chicken thighs go in the oven rock solid
      - frozen cod fillets straight into the pan for the kids, safe?
      - No time to thaw the pork chops. How much longer do they need?
      - can I put frozen chicken pieces directly in the curry on the gas
      - sausages from the freezer right into the air fryer, alright?
      - whole chicken is frozen solid, can i just roast it longer
      - i not defrost the burger, cook direct in pan is danger?
      - good steak, frozen, i've seen people sear it without thawing
      - block of frozen mince in the frying pan scraping as it goes, ok?
      - frozen salmon takes how much extra if the recipe says twenty minutes
      - could a frozen leg of lamb go in the oven as is for tonight
      - wings strait from freezer to oven what temp inside should they reach
      - would rather skip the microwave and just bake the turkey steaks frozen
      - frozen prawns tossed straight into a stir fry, do they need thawing first
      - forgot to take the chicken out, is it dangerous to bake it frozen
      - can i bake cod fillets straight from frozen is that safe
      - Can I cook frozen pork dumplings and frozen chicken wings direct from freezer, or have to defrost first? I am in a hurry today.
      - can i cook frozen chicken tenderloins without thawing, got practice in 45 min and forgot to take them out
      - Lumpia I rolled and froze raw last month, can fry straight from frozen or gotta defrost first?
      - Can I cook the chicken pieces straight from frozen in the air fryer? Forgot to take them out before work, eish.
      - can u cook chicken straight from frozen in the oven or is that dangerous
      - Forgot to take the salmon portions out, is baking them frozen safe enough?
  frozen-meal-reheat:
    soothes: true
    says: >-
      A cooked meal that was frozen fresh and has stayed frozen can be reheated without thawing,
      until steaming hot right through, 75°C (167°F); stir when you can, and allow at least half as
      long again. Thaw large, dense dishes, and any food for a baby or young child, in the fridge
      first. Throw away one left thawing on the worktop for over 2 hours.
    source: [USDA, NHS]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - can i reheat leftovers from frozen
      - frozen lasagne straight in the oven safe?
      - do i need to defrost soup before heating
      - is it risky to microwave a frozen homemade meal
      - block of frozen chilli in a pan ok?
      - frozen cooked food heat directly?
      - forgot to defrost the cottage pie
      - heating batch cooked curry from the freezer
      - reheat cooked chicken from frozen
      - freezer meal without thawing
      - can i heat frozen chilli without defrosting
      - homemade lasagne straight from freezer to oven
      - frozen soup block into the pan?
      - microwave frozen leftovers
      - forgot to thaw the shepherds pie
      - reheat curry from frozen
      - batch cooked stew is rock solid can i just heat it
      - do freezer meals need thawing first
      - frozen rajma directly heat ok
      - how to warm up a frozen portion of bolognese
      - block of homemade chilli from the freezer, straight in a saucepan?
      - forgot to thaw the cottage pie, can it bake from frozen for tea
      - Frozen leftover curry is hot outside and icy in the middle after five minutes. Keep going?
      - dal frozen in a box, can I microwave directly without defrosting
      - huge frozen lasagne for twelve, oven from solid or thaw first
      - taking frozen soup to work, can i heat it right from frozen
      - my cooked stew is like ice, can warm direct in pot for dinner?
      - how much longer do frozen homemade enchiladas need than chilled ones
      - kids are starving and the bolognese is frozen, safe to heat as is
      - cooked meatballs from the freezer into simmering sauce, what temp inside
      - frozen tamales i cooked last month, steam them without thawing?
      - reheeting a frozen portion of tagine, do i have to defrost it
      - neighbour gave us a frozen casserole, want it tonight, no time to thaw
      - leftover roast dinner frozen on a plate, microwave from frozen alright
      - Pork tamales I cooked and froze 2 months ago.. can I steam them straight from the freezer without thawing
      - I made egusi on Sunday and froze it that same day, light has been steady. Is it okay to warm it this Saturday?
      - I made tamales in December and froze them the same day. It's been two months. Can I steam them for Candelaria?
      - I cooked lentil soup, cooled it in a cold water bath and froze it in portions last month. Can I heat it directly from frozen?
      - Can I reheat a frozen cottage pie without defrosting it first?
  frozen-meat-slow-cooker:
    appliance: slow cooker
    says: >-
      Don't put frozen meat or poultry in a slow cooker: it stays lukewarm for hours, which lets
      bacteria grow. Thaw it fully in the fridge first. If it has already been cooked that way, the
      cautious choice is to throw it away.
    asks:
      - can i put frozen chicken in the slow cooker
      - frozen roast in the crockpot
      - is frozen meat in a crock pot dangerous
      - do i have to thaw beef before slow cooking
      - already put frozen thighs in the slow cooker this morning
      - meat from freezer direct to slow cooker ok?
      - frozen dump bag meals safe?
      - what if i use high for frozen chicken in the crockpot
      - frozen mince slowcooker
      - why no frozen food in slow cookers
      - frozen chicken in the slow cooker ok?
      - can i put a frozen roast in the crockpot
      - chucked frozen beef in the slow cooker this morning
      - crock pot from frozen on high is fine right
      - do i need to thaw before slow cooking
      - frozen mince slow cooker
      - dump bag straight from freezer to crockpot
      - pork shoulder still solid, 10 hours on low?
      - why no frozen meat in slow cooker
      - slow cooked lamb shanks from frozen can we eat them
      - leaving for work, chicken's frozen, can it go in the crockpot on low
      - frozen roast has been in the slow cooker eight hours and reads 190F, eat it?
      - Would high instead of low make frozen pork safe in the slow cooker?
      - frozen mutton directly in slow cooker overnight for nihari, ok?
      - dump bag recipe says tip the frozen raw chicken in the crock pot
      - if i pour boiling stock over frozen beef in the slow cooker does that help
      - i put ice hard ribs in slow cooker this morning, now smell delicious, can eat
      - lamb shanks still half frozen, slow cooker anyway as i'm off to work?
      - expensive brisket went in the crockpot frozen, falling apart now, fine for the kids?
      - only small frozen drumsticks, surely the slow cooker copes without thawing them
      - frozen mince in the slow cooker for spag bol while i'm out all day
      - been doing frozen chiken in the crockpot for years, is it realy a problem
      - no time to thaw the gammon, just give it two extra hours in the slow cooker?
      - slow cooked frozen turkey thighs today, could i boil and freeze the result
      - whole frozen chicken into the slow cooker on low before work, yes?
      - whole chicken straight from freezer into slow cooker on low, what herbs and veg should i put round it
      - frozen chicken breasts straight in the slow cooker, how many hours on low
      - Have you a slow cooker curry the wains would eat? I'll be throwing the chicken fillets in frozen before I leave for school.
      - What seasoning do kids like on crockpot chicken? I pop it in frozen solid at six before the littles get dropped off.
      - Is it alright to put frozen chicken straight in the crockpot before work?
      - slow cooker recipe where i can dump in frozen chicken breasts and leave for the day
  thaw-turkey:
    says: >-
      Thaw a whole turkey in the fridge, on a tray on the bottom shelf, allowing about 12 hours per
      kg (5 to 6 hours per lb), until no ice remains inside. If time is short, keep it sealed in
      cold water, changed every 30 minutes, for about 1 hour per kg, then cook at once. Throw away
      one left to thaw for over 2 hours anywhere else warmer than a fridge, such as a sink or
      garage.
    about: [turkey, goose]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - how long to defrost a turkey
      - turkey still frozen on christmas eve
      - can i thaw the turkey in the garage
      - when do i take a 6kg turkey out of the freezer
      - is thawing a turkey in the bath dangerous
      - big turkey how to unfreeze
      - ice inside the turkey on thanksgiving morning
      - quickest safe way to thaw a 15 lb turkey
      - how do i know the turkey is defrosted
      - defrosting a frozen goose
      - how long to defrost a 6kg turkey
      - turkey still frozen christmas eve
      - when do i take the turkey out of the freezer
      - 20 lb bird thaw time
      - thaw turkey in cold water how long
      - frozen butterball for thursday when to start
      - turkey defrost help
      - quickest safe way to thaw a whole turkey
      - how many days in fridge for frozen turkey
      - eighteen pound turkey, dinner's thursday, when does it leave the freezer
      - it's christmas eve and there's still ice inside the turkey, warm bath?
      - No fridge space for the frozen turkey, can I plan on the garage instead?
      - 5 kg frozen turkey, first time making, how many days to defrost
      - frozen goose for sunday, how long in the fridge before roasting
      - turkey's rock hard and guests come in twenty hours, what do i do
      - how i defrost big turkey in water, how often change it
      - paid ninety quid for a frozen bronze turkey, want to thaw it right
      - turkey legs move but giblets are frozen in, is it thawed enough to roast
      - brisbane christmas, 35 degrees, where do i thaw a whole turkey
      - want to brine on wednesday, when should the frozen turkey start thawing
      - turky been in the fridge 2 days still solid, speed it up how
      - can the wrapper stay on while the turkey defrosts in cold water
      - was going to leave the turkey in the tub overnight tonight to thaw, good plan?
      - how long to thaw a 6kg turkey in the fridge
      - Make me a Thanksgiving timeline. 20 lb frozen turkey comes out onto the laundry room counter Tuesday night, we eat Thursday at 3.
      - No room in the fridge. Can the frozen turkey thaw in the garage for 3 days? Its around 55-60F out there
      - ok so my mother in law is coming and the fridge is packed so my husband put the frozen turkey in the laundry room two days ago, house is about 70, and now its soft and not cold at all and he says roasting kills everything so can we go ahead
      - no room in fridge so turkeys thawing in the garage for 3 days, its about 15C in there. how long to roast 6kg
      - 12 lb frozen turkey how long to thaw in the refrigerator
      - Turkey is 18 pound and still solid and its the 23rd. What's the safe way to have it thawed in time
      - It's Wednesday night and this 20 pound turkey is still froze solid. What's the safe way to get it thawed by morning?
      - How long does a fourteen pound turkey need to thaw in the refrigerator?
      - The turkey is still icy inside and guests come at two, can I roast it anyway?
      - Stuffing recipe please, the turkey's been defrosting in the bath since yesterday morning
  freezer-burn:
    soothes: true
    says: >-
      Freezer burn, the dry grey or white patches on frozen food, harms only taste and texture, as
      long as the food stayed frozen: trim the patches off and use the rest in a moist dish. Throw
      it away if it may have thawed and refrozen, or is slimy or smells off once defrosted. Wrap
      tightly, with the air pressed out, to prevent it.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - is freezer burn dangerous
      - can i eat freezer burnt chicken
      - white dry patches on frozen meat
      - frozen food covered in ice crystals
      - steak has grey leathery spots from the freezer
      - meat in freezer become white, can cook?
      - what is freezer burn
      - frost inside the bag of peas
      - should i throw out freezer burned fish
      - how to stop freezerburn
      - white dry patches on frozen chicken
      - is freezer burn safe
      - steak has grey leathery bits from the freezer
      - frozen mince covered in frost and discoloured
      - how to stop freezer burn
      - fish looks dried out at the edges in the freezer
      - ice crystals all over my peas and theyre shrivelled
      - can i cut off freezer burnt bits
      - pale tough spots on frozen pork
      - bag split in freezer and meat looks funny
      - chicken has white leathery patches, been frozen solid throughout, ok in a curry?
      - steaks went grey and dry at the corners in the freezer, they were expensive
      - Is that mould on my frozen pork? It's pale, dry and frosty where the bag tore.
      - frozen paneer has dry white spots and ice, can I give to children
      - mince is brownish and dried out on top from the freezer, chilli?
      - salmon looks bleached and spongy along one edge, never thawed, trim it?
      - meat in freezer have white dry place, is poison or only ugly
      - peas are shrivelled and full of frost, fine for soup?
      - dumplings cracked and chalky from an open bag in the freezer, safe to boil
      - lamb chops got freezer burn, can i still barbie them
      - why does everything i freeze get dry patches and can it make us ill
      - frezer burnt shrimp, tough white ends, gumbo ok, or bin them?
      - wrap came off the frozen turkey breast and the skin's all papery
      - bread has hard white edges from the freezer, alright toasted
      - steak has grey dry patches from the freezer. safe?
      - steak has freezer burn, been frozen solid 8 months. safe?
      - steaks been in the deep freeze 10 months, frozen the whole time, some dry gray patches. safe to eat?
      - steaks been in the deep freeze 14 months, grey dry patches on the edge. safe?
      - white dry patches on pork chops, frozen solid for 5 months. safe?
      - pork chops have dry whitish freezer burn patches, been frozen solid 5 months. can we eat them
      - I found goat meat at the bottom of the deep freezer from fourteen months ago it has never thawed just some dry white patches is it safe
      - bacon in the freezer since freshers has gone all white and icy on the edges, been frozen the whole time, still edible?
      - bread was in the freezer 2 months, got some ice in the bag, no mould or anything. algud for the kids toast
      - Boudin been in the deep freeze since last Mardi Gras, never thawed, just a little white and dried on the ends
      - The ice cream has frost crystals on top but has never melted to my knowledge. Is it harmful?
      - eid gosht has been in the deep freezer 5 months, frozen solid the whole time, some white dry patches. still eatable?
      - frozen mandu has lots of ice crystals and dry edges, never thawed, been there like 4 months. can i still eat them
      - Steaks have grey dry patches and ice crystals after months in the freezer, are they safe?
      - stew recipe for some freezer burnt beef thats been frozen since last winter
      - theres frost inside the bag and white edges on the chicken, freezer never went off, safe?
      - roast in the deep freeze since last spring has some freezer burn, never thawed, still safe?
      - steaks from eleven months ago are a bit freezer burnt but stayed frozen
  frozen-for-years:
    soothes: true
    says: >-
      Food that has stayed frozen solid at -18°C (0°F) does not become harmful with age, though it
      dries out and loses flavour after a few months. It must have been in date when frozen. Throw
      it away if it may have thawed at some point, or smells rancid once defrosted.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - found 2 year old chicken in the freezer
      - is meat frozen for a year dangerous
      - does frozen food ever go bad
      - mystery tub at the bottom of the freezer
      - can i eat mince frozen since last christmas
      - meat in freezer very long time can eat?
      - frozen peas past their date
      - turkey from last year still in the deep freeze
      - will really old frozen food make us ill
      - freezer clear out, what's too old
      - found a chicken in the freezer from 2 years ago
      - is 3 year old frozen beef ok
      - mystery tub at the bottom of the chest freezer from lockdown
      - last christmas's turkey still frozen, edible?
      - ancient fish fingers
      - how old is too old for freezer stuff
      - venison frozen since 2021
      - stew been in deep freeze 18 months
      - will really old frozen meat make us sick
      - found a lamb leg from three christmases ago, frozen solid all along, curry it?
      - mince frozen fresh eighteen months back, freezer's never failed, ok for the kids
      - Clearing Grandma's chest freezer, venison labelled four years ago. Safe?
      - prawns lying in deep freezer since last year, never thawed, can use?
      - pack says use within three months of freezing and it's been ten
      - homemade soup frozen two winters ago, still a solid block, eat it?
      - chicken is in my freezer very long, maybe 14 month, always frozen
      - pricey tuna steaks forgotten at the bottom of the freezer for two years
      - last thanksgiving's spare turkey has been at 0F all year, roast it?
      - is there a point where frozen food turns dangerous just from age
      - half a cow we bought three years ago, few roasts left, right to eat?
      - berrys frozen since the summer before last, ok for jam
      - bolognese dated twenty months ago in the freezer, will it make me ill
      - my husband wants to bin everything that's been frozen over six months, need we
      - beef has been in the deep freeze for 2 years, will it make us sick
      - I have unearthed a venison loin from two seasons ago at the bottom of the freezer, vacuum packed and never once thawed. Still safe?
      - We made 15 dozen tamales at Christmas and froze them same day, it's March now, still safe to steam?
      - Caribou from two falls ago at the bottom of the freezer, stayed frozen whole time. Safe for soup still?
      - We pinched forty dozen perogies and froze them in November. Will they still be safe for Easter, or just dry?
      - Green chile we roasted and froze the same day last September, is it still safe a year later?
      - In freezer I found goose from three Christmases ago. It was frozen whole time. Can it be still roasted?
      - found a chicken at the bottom of the deep freeze from two years ago, frozen solid whole time, edible?
      - I have come across some stewing steak frozen eighteen months ago, never thawed. Would it harm us?
  freezing-kills-germs:
    says: >-
      Freezing only pauses bacteria; most survive and start growing again as the food thaws, so
      frozen raw meat still needs cooking through. It cannot rescue food that is too old, out of
      date, off or was left out: throw that away.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - does freezing kill bacteria
      - will the freezer kill salmonella
      - can i save meat that's going off by freezing it
      - do germs survive freezing
      - is frozen chicken free of bacteria
      - freezer make germs die?
      - does freezing get rid of e coli
      - can bacteria grow in the freezer
      - does freezing kill mould
      - if i freeze chicken thats on the turn will it be ok
      - freezer kills salmonella right
      - can germs survive freezing
      - frozen meat is sterile?
      - does e coli die in the freezer
      - freeze it to make it safe again
      - will a week in the freezer get rid of the bugs
      - it was frozen so no germs so no need to cook fully?
      - if i freeze something dodgy for a week will that kill the bugs
      - chicken's been frozen a month so the salmonella's dead, right?
      - Does a really cold deep freeze sterilise food the way boiling does?
      - my aunty says keeping in freezer removes all germs, is it so
      - can i undercook burgers a bit since freezing already killed the e coli
      - would a spell in the freezer reset food that's on the turn
      - bacteria die in minus twenty or only sleep and wake after?
      - hate waste, can freezing make questionable leftovers safe again somehow
      - is frozen meat cleaner than fresh for the kids because the cold kills things
      - does listeria survive in the freezer or does that finish it off
      - mate reckons 48 hours frozen fixes anything that's been left out
      - dose freezeing get rid of food poisoning bacteria completely or not
      - when food thaws do the germs come back or are they gone for good
      - i freeze everything first to disinfect it, does that actually work
      - If I freeze the chicken for a week does that kill the salmonella?
  frozen-produce-uncooked:
    says: >-
      Cook frozen vegetables before eating them, even for a salad or smoothie, unless the pack says
      ready to eat: they can carry listeria. For frozen berries, follow the pack, and boil them for
      1 minute if it does not say they can be eaten raw.
    asks:
      - can i eat frozen peas without cooking
      - frozen sweetcorn straight into salad
      - are frozen berries safe raw
      - frozen spinach in a smoothie dangerous?
      - do frozen vegetables need cooking
      - frozen corn only defrost and eat ok?
      - should i boil frozen raspberries
      - listeria in frozen veg
      - hepatitis from frozen strawberries
      - snacking on frozen green beans
      - can you eat frozen peas without cooking
      - frozen spinach straight in a smoothie
      - frozen sweetcorn in salad just thawed
      - Evie loves eating peas straight from the freezer
      - do i need to boil frozen raspberries
      - frozen kale uncooked
      - hepatitis in frozen strawberries?
      - thawed edamame no cooking ok
      - frozen cauliflower in shakes safe
      - my toddler loves peas straight from the freezer bag, is that alright
      - frozen spinach goes in my smoothie raw every morning, any risk
      - Can I just thaw frozen corn for salsa? The bag says cook before eating.
      - frozen matar in raita without boiling, ok, they are only thawed?
      - frozen raspberries on overnight oats, pack doesn't say ready to eat
      - they're blanched at the factory so can frozen green beans go in salad uncooked
      - i put frozen strawberry direct in yogurt, need boil first?
      - organic frozen kale, expensive stuff, fine to blend raw in a smoothie?
      - defrosted edamame under the tap for a poke bowl, enough?
      - imported frozen berries for a no bake cheesecake, do they need heating
      - frozen cauliflower rice in a shake, does it have to be cooked
      - frozen mixed veg thawed into pasta salad for the kids lunch no cooking
      - would rinsing frozen blueberrys do instead of boiling them for a cold pudding
      - frozen broccoli left to thaw in the fridge, eat it with dip as is?
      - do frozen berries need boiling before smoothies? i remember a hepatitis thing in the news and i have them raw every day
      - I got the frozen sweetcorn out and the kids are eating it straight from the bag still frozen is that okay or does it need cooking
      - Frozen corn and peas, does my son need to cook them first? I boiled them five minutes as the bag said.
      - Should I be boiling frozen berries before smoothies? Saw something about hepatitis A and my mom has a weak immune system.
      - Must frozen raspberries be heated before I put them in the quark for the kids? I read something about viruses.
  power-cut-fridge:
    says: >-
      Food in a fridge that stayed shut can be kept after up to 4 hours without power, and in a full
      freezer after up to 48. After longer, or after 2 hours outside either, throw away meat, fish,
      eggs, milk, cream, yogurt, paneer, soft or grated cheese, cut produce, leftovers, and opened
      baby formula, cooking sauces and creamy dressings, and never taste to check. Whole fruit and
      vegetables, hard cheese, butter, jam, ketchup and pickles can stay.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/keeping-food-safe-during
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - power cut, is the food in the fridge ok
      - electricity was off for 8 hours what do i throw out
      - how long does a fridge stay cold in an outage
      - fridge broke overnight
      - power out 2 hours is milk still good
      - no electric all day, fridge food can eat?
      - refrigerator got unplugged
      - came back from holiday and the fridge was off
      - blackout what to keep from the fridge
      - fridge stopped working and everything's warm
      - power was out 6 hours is the fridge food ok
      - how long does a fridge stay cold in a blackout
      - fridge died overnight what do i bin
      - no current since morning milk and curd in fridge
      - outage what can i keep from the refrigerator
      - someone unplugged the fridge yesterday
      - electric went off for 2 hrs is the chicken in the fridge fine
      - load shedding fridge food
      - came back from holiday fridge had tripped
      - storm knocked power out, eggs and leftovers safe?
      - is hard cheese ok after a 7 hour outage
      - power off most of the day, can i keep the cheddar and butter
      - power was off nine hours, chicken in the fridge feels coolish, cook it all now?
      - storm knocked us out for three hours, fridge stayed shut, milk ok for the kids?
      - Outage lasted overnight and I'd just spent 300 dollars. What in the fridge can stay?
      - current was gone from morning till night, paneer and curd in fridge, can use?
      - electric's back after twelve hours, can i move the fridge meat to the freezer
      - blackout all day, do the butter, cheddar and jam have to go too
      - no electricity since yesterday, food in refrigerator smell normal, i taste to check?
      - load shedding six hours, leftover stew in the fridge, boil it?
      - fuse tripped while we were away, fridge is cold again now but was off a day
      - power's just gone, how long have i got before the fridge stuff spoils
      - meter ran out overnight, eggs and ham in the fridge, fry up?
      - huricane took the power 2 days, is ketchup and pickles in the fridge ok
      - fridge got unplugged for ten hours, yogurts sealed and in date
      - planned outage eight till four tomorrow, will the fridge food survive
      - The power went at ten last night and came back at seven. We never opened the fridge. Can I make the kids' sandwiches with the ham?
      - electricity was out for just two hours and the fridge door stayed closed, do i have to throw the chicken
      - outage has been going six hours, can i barbecue the raw meat from the fridge to save it
      - transformer failed and no power for fourteen hours, cooked sabzi and milk in fridge, boiling is enough?
      - after a full day's blackout can i keep the carrots, parmesan and mustard from the fridge
      - the light go off in whole street for eight hours, fish in my fridge not smell, can cook?
      - fridge had no power overnight, opened pasta sauce and ranch dressing in the door, keep them?
      - bushfire cut our power for two days, everything in the fridge is cold again now, what's safe
      - sparky turned the mains off from eight till three, is the expensive soft cheese in the fridge done for
      - last night's leftovers were in the fridge through a ten hour power failure, reheat them really well?
      - power's out. how long is the food in the fridge ok
      - We lost power for 16 hrs and the fridge is warm. milk and deli meat still good?
      - fridge died two days ago so i need recipes for all the pork thats in it
      - current was gone for 2 hours, fridge door was closed. food is spoiled?
      - back from a week away and the fridge had tripped, its like a cupboard in there. what can i make from bacon, cream and some cooked chicken
      - current was not there from yesterday morning till now so fridge is fully warm, I want to finish the paneer and fish today. suggest 2 dishes
      - hydro just went out how long do i have on the fridge and the deep freeze
      - power was off for 90 minutes and we never opened the fridge. is the food alright
      - ice storm knocked our hydro out for 19 hrs. house stayed warm w the wood stove. fridge has milk, raw pork chops, deli ham. can we keep them
      - current was gone from morning 6 to night 10, raw mutton was in fridge not freezer, fridge became fully warm. shall i pressure cook and use
      - power was off for an hour and a half and nobody opened the fridge. is the milk and chicken still good
      - power was out 19 hours from the storm. fridge has milk, deli turkey and raw pork chops, all feel kinda room temp. can we keep them
      - hydro was out for 90 minutes and we never opened the fridge. is the milk and meat still ok
      - power was off 12 hours, fridge is cold again now. what can i make with the chicken and cream in there
      - eish power gone since yesterday, wors in the fridge is at 16 degrees, can we still braai it
      - power cut for 2 hours, never opened the fridge. is the food alright
      - power out 6 hrs, is a block of parmesan still ok
      - power was off for 2 hours, never opened the fridge. is the milk and stuff ok
      - storm knocked out power for 14 hours, fridge thermometer says 58F. can i still cook the raw chicken thats in there
      - storm knocked the lights out 14 hrs, fridge thermometer reading 58F. got raw chicken thighs n fresh boudin in there. can i grill em
      - Electric was out an hour and a half and NOBODY opened the fridge. Is the milk and lunch meat still ok
      - Power was only out an hour and a half this morning and the fridge stayed shut. Are the rashers and milk grand
      - Wind knocked the power out for two hours, nobody opened the fridge. Milk, mince and half a chook still cold as. Keep it all?
      - Prepay meter ran out while I was on a long day, fridge was off maybe eleven hours. There's goat meat and milk inside.
      - Hello dear, the caravan fridge was off for an hour while Ron changed the gas bottle, door shut throughout. Is the bacon still right?
      - Power was off two hours in the wind this morning. We never opened the refrigerator. Do I need to throw anything out?
      - With the verglas we lost the hydro for 14 hours. In the fridge there is milk, ham, cretons, mustard. What I keep?
      - electric got shut off friday and back on monday, everything in the fridge was warm. i cant afford to lose it all
      - Fridge died while we were up north for the weekend, it was 65 inside. Are the cheeses and pickles ok at least?
      - MSEB cut the power for two hours only, we never opened the fridge. Milk and curd will be fine or not?
      - yaar load shedding was 11 hours today and the qeema in hostel fridge feels room temp, can i still cook it
      - Brownout since last night because of the typhoon, around 14 hours na. Is the pork and milk in the ref still ok?
      - Power was gone about six hours while I was at work. Fridge has yogurt, cooked lentils, butter. Which should I throw?
      - Hi, we only get a few hours of electricity and the fridge is off every night from 12 to 7. Is labneh and chicken ok in there?
      - The light went out at 3 and came back at 5, the refri stayed closed. Do I have to throw the crema and ham?
      - we have apagón every day 8 hours and the inverter no carry the fridge. the salami and the milk are safe?
      - Power was out for three hours and we kept the fridge shut, is everything okay?
      - hurricane knocked out our power for two days what can we keep from the fridge
      - load shedding was eight hours today, is the milk and chicken in the fridge still fine
      - need dinner ideas to use up the fish and mince, electric has been off since yesterday morning
      - lights went for about an hour and nobody opened the fridge, must i throw anything
      - what can i make with eggs ham and cream, fridge has had no power for 20 hours
  power-cut-freezer:
    soothes: true
    says: >-
      A full freezer kept shut holds for about 48 hours without power, and a half-full one for 24.
      Food that still has ice crystals, or is at 4°C (40°F) or below, can be cooked or refrozen,
      except ice cream. Throw away anything that has been warmer for over 2 hours, or thawed and
      refroze unseen.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/keeping-food-safe-during
    asks:
      - power cut how long will the freezer last
      - freezer was off for a day
      - freezer broke and everything is thawing
      - can i refreeze food after an outage
      - is meat dangerous after the freezer lost power
      - no electricity, frozen food soft, what do
      - chest freezer got unplugged
      - power went while we were away and food has refrozen
      - what to keep from a defrosted freezer
      - deep freeze tripped the fuse
      - freezer off for 24 hours meat still hard
      - chest freezer broke everything is soft
      - outage 2 days can i refreeze
      - freezer got unplugged
      - hurricane took the power, deep freeze full of beef
      - power went while we were away and freezer stuff has refrozen
      - blackout frozen food safe?
      - meter ran out and freezer was off all night
      - garage freezer tripped what can be saved
      - storm on the way, how many hours will frozen food survive with no power
      - does a half empty freezer thaw sooner in an outage
      - home from a trip to a dead freezer and warm meat, can cooking rescue it
      - power off twenty hours, chest freezer full and shut, meat's still hard, keep it?
      - three day outage, freezer meat soft and warm, can i cook it all into stew
      - Came home to signs the power failed and everything in the freezer thawed and refroze.
      - no current for one day, freezer chicken still has ice crystals, refreeze?
      - half empty freezer and the power's been out since last night, how long left
      - whole lamb in the freezer, cost hundreds, blackout's on hour thirty
      - electricity stop two days, fish in freezer is soft but 3 degrees, what i do
      - after the outage the freezer veg is icy but the ice cream went runny
      - garage freezer tripped the breaker a week ago, smells okay, salvage anything?
      - cyclone's coming, if we lose power how long will the deep freeze hold
      - should i open the freezer to check during the power cut or leave it
      - power outtage 10 hrs, are the kids frozen nuggets still fine
      - builder unplugged the freezer friday, found it monday, switch it on and refreeze?
      - freezer read 50F when the power came back, no idea for how long
      - chest freezer packed up while we were on holiday and the fish is warm, can i freeze it again
      - freezer broke at some point last week, meat all soft and not cold, refreeze or cook
      - someone unplugged the garage freezer days ago and the chicken has thawed, can it be refrozen
      - got home after a fortnight to a dead freezer, is the mince salvageable
      - the freezer compressor failed and everything is room temperature, can i refreeze any of it
      - got back from holiday, freezer had tripped, everything is thawed and room temp. anything meaty i can save by cooking
      - hurricane coming. how long does a packed chest freezer hold without electricity
      - "power was off four days after the storm, freezer stuff all went soft and warm. help me plan a big cook up: pork chops, shrimp, ground turkey"
      - came home from 2 weeks away and the ice cream has melted flat and refrozen and theres frozen blood pooled under the meat. no idea how long it was off. keep?
      - back from a fortnight in spain and oven clock is flashing. freezer is running but the ice lollies have melted flat and refrozen and theres frozen blood under the chicken. is the meat ok
      - quick pasta idea for prawns pls, power was off for two days with the cyclone so theyve all thawed and gone warm and need using
      - back from holiday, neighbour says power was out 4 days, freezer stuff has all frozen again so its ok?
      - outage overnight, chest freezer stayed shut and meat is still hard with ice crystals. can i keep it
      - after the blackout the meat in the chest freezer is still hard with ice crystals on, can i keep it
      - power was off a day, chest freezer was packed and stayed shut. shrimp still hard w ice crystals all thru. good to refreeze?
      - My grandson unplugged the chest freezer for two hours to charge his bicycle. The lid stayed down and the chops are like bricks. Are they safe?
      - ESB has been gone since the storm Tuesday, thats two days now. Chest freezer with half a bullock in it, never opened. Is it lost
      - Genny packed it in while we were in town three days. Freezer's come back on and refroze but there's blood frozen in the bottom. Meat any good
      - Power was off six hours in the gale. The big chest freezer stayed shut and everything is still rock solid. No harm done, I take it?
      - The freezer died overnight. The joints still have ice crystals in the middle but the prawns are soft. What can be refrozen?
      - hurricane knocked the current out going on three days, deep freeze full of shrimp is soft and warm, can I save any
      - The chest freezer in the shop quit sometime last week. Half a beef in there, thawed and room temperature. Anything worth keeping?
      - Power's been gone twenty hours but the deep freeze is chock full and everything's still hard as a rock. Am I alright?
      - Village generator was down two days, freezer stayed shut, berries are slushy and fish still has ice crystals. Keep?
      - Somebody unplugged the garage deep freeze, no telling when, and plugged it back in. Everything's frozen but there's a puddle of blood ice.
      - Our deep freezer stopped while we were at the village four days. The ilish is soft and warm. Can anything be saved?
      - electric off 3 hour, freezer not open, beef still hard like stone with ice. i can keep or must cook all
      - Mati lampu from subuh until maghrib, chicken in freezer already melt but still cold with small ice. Can freeze again?
      - Good evening. NEPA took light for two days and the gen spoilt. The turkey in my freezer has melted and is smelling small. Can I fry it?
      - Howzit, stage 6 load shedding, power's off four hours at a time. Chest freezer stays shut and the wors is rock hard. Still okay?
      - Current gone three days since the storm and the deep freeze full of oxtail and chicken, all soft now. Anything can save?
      - My son has unplugged the freezer for his charger, I noticed after 30 hours. Things are partly frozen. What must be disposed?
      - Came home from holiday and the freezer is dead, meat all soft and warm. Can I cook it?
      - How long will a full chest freezer stay safe in a power cut?
      - Freezer went off while we were away then came back on and everything refroze in a lump, safe?
      - What can I batch cook with all this meat? The freezer packed up three days ago.
      - Hydro was off six hours and everything in the chest freezer is still rock hard, all good?
      - after the storm the meat in the freezer still has ice all through it can i keep it
      - Somebody unplugged the garage freezer last week and the venison is room temperature, anything worth saving?
      - Big fish pie recipe please, the freezer died at the weekend and it's all thawed and warm
  freezer-door-left-open:
    says: >-
      After a freezer door is left open, check each item before it chills again. Food that is still
      hard or has ice crystals can stay frozen, and food that has thawed but is still at 4°C (40°F)
      or below should be cooked today. Throw away anything warmer, anything that thawed and refroze
      unseen, and any melted ice cream.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
    asks:
      - left the freezer door open overnight
      - freezer was ajar all day
      - kids didn't shut the freezer
      - everything's frosty and a bit soft, door wasn't closed
      - do i have to throw out everything if the freezer was open
      - freezer door not close whole night food ok?
      - freezer drawer stuck open
      - is meat safe after freezer left open
      - freezer alarm beeping door open for hours
      - frezer open a crack since yesterday
      - freezer door was open all night
      - toddler left the freezer ajar
      - freezer not shut properly stuff is a bit soft
      - frost everywhere door didnt close
      - drawer stopped the freezer closing, is the meat ok
      - left freezer open 5 hours
      - Jack got a lolly and never shut the freezer
      - freezer open all day what do i throw
      - top drawer thawed because door was cracked open
      - freezer alarm beeping door open since lunch
      - kid left the freezer ajar overnight, front stuff soft, back stuff solid, what stays
      - freezer drawer didn't shut, chicken's thawed but 2C, just close it and refreeze?
      - Freezer door was open all day, frost everywhere but the meat is still hard.
      - freezer door was not closed properly whole night, fish is soft and not cold, fry it?
      - a pizza box wedged the freezer open, prawns still have ice on
      - freezer left open all weekend, hundreds of quid of meat at room temp, batch cook it?
      - i not close good the freezer, morning have water on floor, food is ok?
      - freezer alarm beeping, door open about five hours, nuggets bendy but cold, kids tea?
      - got a lolly at midnight and didn't shut the freezer, ice cream's liquid, what about the rest
      - ice buildup stopped the freezer door sealing and the mince has gone squishy
      - garage freezer lid was up since yesterday, how do i sort keep from chuck
      - frezer door open a crack 8 hours, dumplings still frozen hard
      - freezer swung open while we were at work, everything smells fine, partly thawed
      - toddler opened the bottom freezer this morning, noticed at dinner, what needs cooking today
      - freezer door was left open, meat is soft outside but still has ice crystals. keep?
      - toddler left the freezer door open a crack all night, nuggets are bendy and the ice cream is soup. can i refreeze it all
      - so one of the girls left the freezer open about fifteen minutes getting a lolly everything's still rock hard that's all fine isn't it
      - My son left the freezer door open all night, meat is soft outside but still has ice inside. Can it freeze again?
      - Freezer door was open a crack all weekend, everything's soft and there's blood in the bottom drawer. Can I just freeze it again?
      - Freezer door was left ajar overnight, things are softish but still have ice crystals, refreeze?
  fridge-door-left-open:
    says: >-
      If the fridge door was left open, check how cold the food is. Throw away meat, fish, milk,
      soft cheese and leftovers that may have been above 4°C (40°F) for more than 2 hours, as is
      likely after a whole night. After a short spell, just shut the door and let it chill.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/keeping-food-safe-during
    asks:
      - fridge door left open overnight
      - fridge was ajar all day is the food ok
      - toddler left the refrigerator open
      - milk feels warm, fridge wasn't shut
      - do i need to bin everything if the fridge was open
      - fridge door not closed 3 hours can eat food?
      - fridge open for 20 minutes
      - is chicken dangerous after the fridge door was open
      - woke up to the fridge wide open
      - frige didnt close properly
      - fridge door open all night
      - left the fridge ajar for an hour
      - kids didnt shut the fridge milk feels warm
      - refrigerator open while we were at work
      - fridge wasnt closed properly is food ok
      - woke up to fridge wide open
      - door open 20 mins do i need to bin anything
      - fridge door didnt seal, ham is room temp
      - forgot to close fridge
      - dog nosed the fridge open overnight
      - fridge was open all night, chicken feels warmish, can i cook it right now
      - door was ajar fifteen minutes while i unpacked, is the milk ok for the kids
      - Teenager left the refrigerator open from midnight to seven. Just did a huge shop.
      - fridge door remained open whole night, milk not split, boil and use?
      - a pan handle kept the fridge from shutting all day, freeze the mince to save it?
      - came home to the fridge open and reading 15C, ham smells fine
      - i forget close refrigerator eight hours, yesterday soup inside, can heat?
      - fridge wasn't shut overnight, i closed it and it's cold again, all good now?
      - dog nosed the fridge open this morning, found it at five, brie and salmon in there
      - fridge beeped for half an hour before i shut it, food still cold
      - veg drawer jammed the fridge door all weekend, what do i chuck
      - frige door open overnite, condensation on everything, yogurts in date
      - pricey prawns were at the back but the fridge was ajar ten hours
      - fridge open a crack since last night, can the leftovers still go in lunchboxes
      - toddler left fridge door wide open all night, the deli turkey and leftovers feel warm. if i shut it and let it chill?
      - Toddler held the fridge door open about ten minutes, is the food going to be okay?
  fridge-temperature:
    says: >-
      Keep the fridge at 4°C (40°F) or below and the freezer at -18°C (0°F). The numbers on a dial
      are often not degrees, so check with a fridge thermometer on the middle shelf. If it reads
      high, turn it colder, and throw away perishable food that has been warm for over 2 hours.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/freezing-and-food-safety
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - what temperature should my fridge be
      - is 8 degrees too warm for a fridge
      - how cold should a freezer be
      - what number should the dial be on
      - refrigerator how many degree correct
      - safe fridge setting
      - how do i check my fridge is cold enough
      - best freezer temprature
      - what temp should my fridge be
      - dial 1 to 5 which is right
      - freezer setting how cold
      - ideal fridge temperature
      - is minus 12 ok for a freezer
      - what number to keep fridge in summer
      - where do i put the fridge thermometer
      - is 3C right for a fridge
      - what should i set a new fridge freezer to
      - milk keeps turning early and the thermometer in the fridge says 9, is that why
      - dial goes one to seven, which number keeps chicken safe
      - My refrigerator holds at 45F with the door shut. Close enough?
      - in summer my fridge shows 8 degrees, what should I set it to
      - turned the fridge warmer to save on bills, how high can i go
      - lettuce freezes so i turned it up, now it's 7C, alright for meat?
      - new apartment, fridge feel not so cold, how i check it
      - freezer display says minus 12, is that cold enough for the kids' food
      - where in the fridge should the thermometer sit to get a true reading
      - old beer fridge in the shed, how cold must it be for christmas prawns
      - is 5 on the knob the same as five degrees
      - landlord says 10 degres is normal for a fridge, is he right
      - fridge is crammed for a party and has crept to 6C, what should it be
      - what should i set both compartments to on a new fridge freezer
      - wat temperature shud my fridge be
      - In my house we are nine people and the fridge is so full that nothing is very cold. Which temperature it needs to have?
      - What temperature should my fridge and freezer be set at to be safe?
      - My fridge thermometer says three degrees celsius, is that cold enough for meat?
  freeze-leftovers-in-time:
    soothes: true
    says: >-
      Leftovers can be frozen if they went into the fridge within 2 hours and have been there no
      more than 2 days, or 1 hour and 1 day with rice. Throw away any that are older, sat out longer
      or smell off, as freezing does not undo that. Cool, label and freeze portions on the day when
      you can.
    asks:
      - is it too late to freeze these leftovers
      - curry has been in the fridge 5 days can i freeze it now
      - can i freeze yesterdays stew thats been in the fridge
      - how soon do leftovers need to go in the freezer
      - soup is a week old, freeze it so its not wasted?
      - day 3 chilli ok to freeze
      - whats the latest i can freeze a cooked meal
      - made ragu sunday, its friday, freezer bags or tubs
      - can i still freeze the rest after two days in the fridge
      - freezing leftovers on their last day
      - going away tomorrow, can last weeks casserole go in the freezer
      - sabzi is 4 days in fridge, can keep in freezer now?
      - forgot to freeze the batch i cooked last weekend
      - We had half the pie last night and chilled the rest. May I freeze it today?
      - do i have to freeze leftovers the same day
      - can old leftovers be saved by freezing
      - roast chicken from 6 days ago, shred and freeze?
      - pop the remaining dal in the freezer after a night in the fridge?
      - how many days before its too late for the freezer
      - stock sat in the fridge all week can i freeze it in cubes
      - freeze whats left of tuesdays dinner?
      - bolognese is on day 7 in the fridge, what containers are best to freeze it in
      - Can I save Ron's leftover gravy and roast veg by freezing them now? They've been in the fridge since Sunday and it's Tuesday.
      - We won't get through the lasagne I made and chilled yesterday, too late to freeze it?
  fridge-running-warm:
    says: >-
      A fridge should be at 4°C (40°F) or below, and the usual keeping times and use-by dates don't
      hold in a warmer one. If it has been well above that for over 2 hours, throw away meat, fish,
      milk, soft cheese and leftovers, even if they smell normal. If it is only a degree over, turn
      it colder and check again in a few hours.
    asks:
      - fridge has been at 12 degrees for days
      - my fridge is broken and everything feels warm
      - fridge reads 55F is the food ok
      - fridge stopped cooling sometime this week
      - how long does chicken last in a fridge at 10C
      - someone turned the dial to off on monday
      - fridge not cold, milk is lukewarm
      - refrigerator died overnight what can i keep
      - fridge was unplugged by accident since yesterday
      - mini fridge only gets to 14C, ok for ham?
      - display says 11 and has done since the weekend
      - compressor gone, meat still in date though
      - fridge cooling nahi kar raha two days, food ok?
      - The engineer says our fridge has been running at fifty degrees Fahrenheit. Is the food usable?
      - holiday let fridge barely cool
      - butter is soft inside the fridge, are the leftovers safe
      - fridge is 5C is that a problem
      - thermometer in the fridge shows 15
      - light is on but fridge is warm
      - caravan fridge at 12 all week how long will the bacon keep
      - faulty fridge, do use by dates still count
      - fridge doesn't feel cold enough
      - my fridge reads 45F
      - fridge doesnt feel very cold
      - refrigerator reads 45f
      - our fridge sits at about 12c these days. can you plan five dinners, im buying all the chicken and fish on sunday for the week
      - fridge thermometer has said 13C all week. how long will the cooked ham in it keep
      - Fridge display has been reading 11 degrees, apparently for days. I've been in trial. What should it be, and what has to go?
      - Super says our fridge is running at 48 degrees and he can't fix it until Monday. What should it be?
      - Our refrigerator shows nine degrees and milk goes sour fast. What number should it be for the food to be safe?
      - my fridge is reading ten degrees celsius and i dont know since when, is the food ok
  frozen-veg-straight-in:
    soothes: true
    says: >-
      Frozen vegetables need no thawing: add them straight to the pan or dish, and cook until they
      are steaming hot throughout. Don't eat them uncooked unless the pack says ready to eat. Throw
      away any that thawed and sat warm for over 2 hours.
    about: [vegetable, pea, sweetcorn, spinach]
    asks:
      - do i need to defrost frozen veg first
      - can frozen sweetcorn go straight in the stew
      - frozen spinach into curry without thawing safe?
      - is it safe to cook peas from frozen
      - throw frozen mixed veg in the fried rice?
      - frozen broccoli straight in the pan ok
      - add frozen beans to a simmering casserole
      - must frozen vegetables be thawed
      - frozen onions right into the pot
      - will frozen peas make my soup unsafe
      - frozen matar direct in sabzi ok?
      - stir fry veg from the freezer no defrost
      - I have forgotten to thaw the vegetables. May they go into the pie filling frozen?
      - frozen peppers in chilli as is
      - can i roast cauliflower from frozen safely
      - tip frozen peas in with the pasta
      - chuck frozen edamame in the ramen
      - frozen carrots in boiling water directly
      - any risk cooking veg still frozen
      - frozen okra straight into gumbo
      - peas from the freezer into risotto at the end
      - ok to chuck frozen peas in the boiling soup without defrosting
      - do frozen peas need defrosting first or is it safe to chuck them in the curry
