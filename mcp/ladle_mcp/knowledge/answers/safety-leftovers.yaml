# Model-written. No expert has reviewed these.
kind: safety
answers:
  leftovers-days-old:
    says: >-
      Eat cooked leftovers within 2 days of going into the fridge, or within 1 day if they contain
      rice. Throw away anything older, or anything you cannot date, as reheating will not reliably
      put it right. Next time, freeze what you won't get to.
    source: [USDA, NHS]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - can i eat leftovers from 4 days ago
      - made chilli on sunday and its thursday, still ok?
      - is week old stew in the fridge dangerous
      - 3 day old curry good or bin
      - food i cook five days before is in fridge, can eat?
      - found a tub of casserole at the back of the fridge no idea when I made it
      - are 5 day old leftovers too old
      - leftover roast from last weekend, would you risk it
      - how old is too old for left overs
      - will old lasagna from the refrigerator make us sick
      - 4 day old leftovers ok?
      - made it sunday can i eat it thursday
      - how long do leftovers last
      - tub in the fridge no idea when from
      - week old casserole
      - is 3 days too long for leftovers
      - mondays dinner on friday
      - how many days can i keep cooked food
      - 5 day old stew if i heat it well
      - found old leftovers at the back of fridge
      - cooked a stew yesterday and chilled it right away, fine for tonight?
      - last nights curry went straight in the fridge, can i eat it today
      - homemade soup from yesterday, refrigerated within an hour, ok?
      - casserole is 9 days old how do i warm it
      - made bolognese last night and fridged it promptly, still good?
      - chicken curry's been in the fridge since sunday, it's friday, can i freeze it now
      - five day old bolognese, chilled straight away, if i boil it hard is it ok
      - Found a tub of stew at the back of the fridge, no idea when from. Pie filling?
      - chole made four days back, kept in fridge only, can I give to the children
      - thanksgiving turkey has been refrigerated a week, was going to make soup
      - how long do i microwave lasagne thats been in the fridge six days
      - i cook feijoada monday, today saturday, always in refrigerator, smell good
      - short ribs cost a fortune and they've been in the fridge since last weekend's dinner
      - roast lamb from four nights ago, airtight tub, cold in a sanger?
      - made goulash last night and fridged it, away until thursday week, will it keep
      - the tagine is on day five in the fridge but has never been reheated
      - leftover meatlof 4 days old fridge is realy cold, ok for sandwiches
      - got back from a five day trip and there's cooked chicken in the fridge, quesadillas?
      - pot of lentil soup went in the fridge yesterday, how many more days can we eat it
      - my partner eats week old leftovers from the fridge and says it's fine, is he right
      - shepherd's pie from tuesday, now sunday, no mould, feed it to the lads?
      - bigos is supposed to improve with age, mine has had six days in the fridge
      - cooked mince three days ago and chilled it, can i restart the clock by making chilli
      - mapo tofu in the fridge since either monday or the friday before
      - the chicken's use by isn't till tomorrow but i cooked it five days ago
      - cottage pie cooked yesterday and chilled quickly, what's the last day to finish it
      - so um there's pulled pork in the fridge from like last wednesday can I do sliders
      - egusi soup eight days in the fridge, plenty pepper in it, still good?
      - what can i make with cooked sausages that have been in the fridge since last week
      - what is the general rule for how many days leftovers keep
      - how long are leftovers good for in general
      - rule of thumb for keeping last night's dinner in the fridge
      - how long should we be hanging on to cooked meals
      - generally speaking how many days do i keep leftover food
      - what's the usual limit on storing leftovers
      - made a pasta bake on sunday and chilled it straight away, its monday night now, ok to have
      - cooked a casserole yesterday, in the fridge within the hour, fine for today?
      - baked a pie today, for how many days can we go on eating it
      - how many days is leftover chilli good for
      - theres lasagne in the fridge from 8 days ago, looks normal. ok for the kids?
      - what can i make with roast chicken from nine days ago and leeks
      - this stew has been heated up and put back in the fridge every night since last saturday, so 7 nights, and its gone really thick. what do i thin it with
      - we still have thanksgiving turkey in the fridge and its the saturday of the week AFTER. my dad says its fine for sandwiches. is it
      - made spag bol monday, in the fridge within the hour, its now tuesday night. ok to have?
      - lasagne went in the fridge an hour after tea on monday, its wednesday. ok to have?
      - best way to reheat beef stew? its been in the fridge 8 days
      - made chilli last night, in the fridge within the hour. ok to have today?
      - found some lasagne at the back of the fridge from 9 days ago ok to eat?
      - chilli was on the side 45 mins after i cooked it then went in the fridge last night, ok for today?
      - made chicken gumbo monday night, went in the icebox in shallow tubs inside an hour. its wednesday. still good?
      - runny marinated eggs, made 12 days ago, in fridge. soy sauce preserves them right
      - I roasted a chicken a week last Sunday and there is still a leg in the fridge. I do hate waste. May I have it for my tea?
      - I made broth yesterday and had it in the fridge within the hour. Will it still be good when Jean comes tomorrow?
      - Boil up from last night went in the fridge in shallow containers soon as we finished. Right to take for smoko today?
      - Bigos I cooked on Monday, cooled fast and in the fridge since. Today is Wednesday, can I give it to husband for work?
      - Cockles from the market, cooked ones in a tub, bought Saturday and been in the fridge. Wednesday now. Would you eat them?
      - What can I make with cold lamb for supper? It's off the joint from a week last Sunday, been in foil in the fridge.
      - Made dal on Monday and kept in fridge straight away, today is Wednesday, can we still have it with roti
      - meal prepped chicken and pasta last sunday, its now the next monday, last container looks ok tho??
      - Cooked collards with smoked turkey Sunday and put them up right after dinner. It's Tuesday, can we finish them?
      - SUNDAY GRAVY WITH MEATBALLS HAS BEEN IN THE FRIDGE SIX DAYS. SMELLS FINE TO ME. MY WIFE SAYS THROW IT OUT.
      - soup beans i made monday been in the fridge since that night, its wednesday, can the youngins have em again
      - My late wife handled all this. How long may I keep cooked leftovers in the refrigerator? I have some meat loaf from Monday.
      - Dal made yesterday night and kept in fridge within one hour itself. Can we have the same for dinner today?
      - there is haleem in the fridge from last to last friday, like 9 days, smells normal honestly. eat or bin
      - Sambal goreng I put in kulkas two days ago right after cooking, box is closed. Tonight I heat until very hot, okay?
      - Shiro from yesterday dinner was in the fridge all night in closed box. Can I take it to office and heat there?
      - Give me a lentil sambusa filling please, I will use misir that has been in my fridge for eight or nine days.
      - I cooked molokhia yesterday and put it in the fridge after lunch directly. Can I boil it today for my son?
      - Ghormeh sabzi is three days in refrigerator, we put it there quickly. Tonight I heat it to boiling. No problem?
      - Ciao, I did tiramisù with raw eggs on Monday, it is in the fridge. Today is Friday, I can bring it to the lab?
      - Made a chicken casserole on Sunday, it's been in the fridge, still okay on Tuesday night?
      - how many days do cooked leftovers actually keep in the fridge
      - Found a tub of bolognese from eight days ago behind the milk. Smells fine. Eat it?
      - Give me a pie recipe to use up the roast lamb we cooked nine days ago
      - need a sandwich filling idea for some cooked salmon thats been in the fridge over a week
      - dal from last night went in the fridge right after we ate, good for tonight?
      - Good morning. I refrigerated a shepherd's pie yesterday evening. Would it be all right for my supper?
      - made gumbo monday no rice in it put it up right away its tuesday we good
      - any ideas for jazzing up a bean stew thats been in the fridge about ten days
      - spag bol. fridge. 9 days. smells fine
      - curry, fridge, 6 days, looks ok
  smells-fine-test:
    says: >-
      Smell, looks and taste cannot show whether food will make you ill, because the germs that
      cause food poisoning usually leave no sign. Go by time: throw away food that is past its
      use-by date, cooked or chilled food left out over 2 hours, and leftovers kept in the fridge
      over 2 days (1 day for rice).
    source: [FDA]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - it smells fine so can i eat it
      - is the sniff test reliable
      - can food be bad even if it looks normal
      - my husband says if it smells ok it is ok, true?
      - can you smell salmonella
      - should i taste a bit to see if its gone off
      - no bad smell means food still good?
      - how can i tell if leftovers will make me sick
      - looks and tastes alright, could it still give us food poisoning
      - can i just trust my nose
      - it smells fine so its ok right
      - looks normal can i eat it
      - can food be bad without smelling
      - ill taste a bit to check if its safe
      - no smell no mould means safe?
      - can you tell by looking if food will make you sick
      - dad says trust your nose
      - tastes alright so?
      - would i know if it had gone dangerous
      - it smells ok though
      - but it looks and smells normal
      - doesnt smell bad at all
      - tastes alright to me
      - no smell so its good yeah
      - i've always gone by my nose and never been ill, is that good enough
      - if it looks normal and there's no mould, doesn't that mean no bacteria
      - Can I taste a tiny spoonful to find out whether it's turned?
      - my mother says if there is no sour smell food is good, is it correct
      - lost my sense of smell, how else do i tell whether things in the fridge are safe
      - husband sniffs everything and then serves it to the kids, should i worry
      - surely food that could poison you would taste bad first
      - food have good smell and good colour, so is safe always?
      - hate waste so i ignore timings and just sniff, what am i risking
      - would i be able to smell salmonella or listeria on something
      - heavily spiced dishes hide smells, how do i judge if they've gone
      - flatmate reckons the sniff test beats any rule, who's right
      - it dosent smell off or look wierd so why would i chuck it
      - three of us smelled it and nobody noticed anything, does that prove it's okay
      - There's no smell and it tastes normal so that means the old curry is safe, right?
      - Can I just taste a little bit to check whether it's gone off?
  reheat-twice:
    says: >-
      Reheat cooked food once only, until it is steaming hot throughout, 75°C (167°F), taking out
      just the portion you need: each round of warming and cooling gives bacteria more time to grow.
      Throw away food that has been reheated before, is over 2 days old or sat out for over 2 hours
      (1 day and 1 hour for rice).
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - can i reheat leftovers twice
      - how many times can you reheat food
      - already warmed the curry yesterday, can i heat it again
      - is it bad to reheat chicken a second time
      - reheated the whole pot and didnt finish it, back in the fridge?
      - i warm same food two three times is problem?
      - why only reheat once
      - can reheated stew be saved for tomorrow
      - rehaeting bolognese again ok?
      - microwaved my lunch, didn't eat it, can I nuke it again tonight
      - can i reheat something twice
      - already warmed it yesterday can i again
      - heated the whole pot, can the rest go back for tomorrow
      - third time reheating the curry
      - microwaved it forgot it and want to microwave again
      - reheat again ok?
      - we warm same dal for lunch and dinner
      - leftovers of leftovers
      - we heat the whole pan up every night and chill it again
      - this will be the third time warming the same pot
      - soup has been reheated daily since monday
      - warmed the whole pot of chilli last night, fridged the rest, can i heat it again today
      - curry cooked monday, reheated tuesday, still within two days so one more go?
      - I microwaved my lunch, got called away, chilled it half an hour later. Nuke it again?
      - we heat the same dal morning and night till it finishes, is that a problem
      - roast chicken went into a pie yesterday, can i warm up the leftover pie
      - if i get it properly boiling each time does the number of reheats matter
      - soup I already warm one time, can warm second time for my son?
      - reheated too much stroganoff, it was pricey fillet, want it hot again tomorrow
      - made the stew ahead, reheated it for guests, now there's leftovers of leftovers
      - lasagne's been heated up once already and smells great, second time in the air fryer?
      - is it better to reheat the whole pan of adobo daily or only a bowlful
      - spag bol on its third trip through the microwave, she'll be right?
      - allready reheeted the casserole once, can the kids have it warmed for tea
      - gravy was made, chilled, warmed, chilled, and i'd like it hot again tonight
      - I made a big dhansak on Monday, heated all of it on Tuesday because I was lazy, and put the pan back in the fridge. Is Wednesday's lunch on?
      - sambar was made in morning, chilled, heated at lunch and chilled again, can I heat at night also
      - warmed my son's bolognese and he wouldn't eat, it went right back in the fridge, warm it again at six?
      - leftover turkey became a curry on boxing day, can the leftover curry be heated the day after
      - only warmed the stew a little the first time, does that count or can i reheat it properly now
      - I heat the goulash yesterday and today want heat again, always fridge between, is problem?
      - what's the best way to microwave chicken that i've already reheated once this morning
      - the chili gets tastier every time we reheat the pot, we're on round three, any reason to stop
      - took reheated meatballs to a potluck, brought them home cold within the hour, heat again for subs?
      - how do i avoid heating the same soup over and over when we all eat at different times
      - i keep reheating the same pot of soup each evening and putting it back, any problem
      - can u reheat a chicken korma twice
      - we reheat the whole pot of stew every evening and put it back in the fridge, tonight is the 4th time, how do I thin it
      - The meals service left a cottage pie. I warmed it at noon, had half, warmed it at five, and would like to warm it again tomorrow.
      - The pot of stew gets warmed every day and goes back in the fridge, we're on the fourth warming now. Is that too many times?
      - How many times can same sabzi be heated? Everyone comes from shift at different time and whole pot gets warmed again
      - Reheated the same mjadra yesterday and again at lunch, there's still some left. Can it go one more time?
      - Same sambar has been heated three times already, going in and out of fridge. How many times reheating is permitted?
      - Arroz chaufa from the chifa, I already reheated yesterday and returned to the fridge. Can I heat a second time today?
      - Bigos we reheat every day for one week, it is better each time. Between it stands in fridge. Is it healthy?
      - How many times can you reheat the same pot of curry safely?
      - Already warmed this soup up twice this week, can it go round a third time?
      - What bread goes with the chilli I've been reheating and cooling every night this week?
  reheat-how-hot:
    says: >-
      Reheat leftovers once only, until they are steaming hot all the way through, 75°C (167°F) in
      the middle. In a microwave, cover the dish, stir halfway and let it stand for 1 to 2 minutes.
      Throw away any that smell off, are over 2 days old or sat out for over 2 hours (1 day and 1
      hour for rice), as reheating cannot mend them.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - how hot do leftovers need to be
      - how do i reheat food safely
      - is lukewarm reheated food risky
      - microwaved dinner is still cold in the middle
      - what does piping hot mean
      - is it safe to reheat leftovers in the microwave
      - can i just warm it a little instead of really hot
      - how to know food is heated enough again
      - safe way to warm up last nights casserole
      - ready meal hot at edges cool in centre, eat it?
      - how hot should leftovers be
      - reheating temperature
      - microwaved but cold in the middle
      - is just warm enough when reheating
      - how to reheat safely in the microwave
      - do i need to boil leftover gravy
      - how do i know its heated through
      - kids hate hot food can i only warm leftovers a little
      - safe way to heat up last nights dinner
      - middle of the pie is only tepid after heating
      - lasagne warm but not steaming, will that do
      - what heat should yesterday's fish reach when i warm it
      - last night's moussaka is bubbling at the edges but cool in the centre, good enough?
      - chilled the stew promptly yesterday, what should the probe say when i warm it
      - my kids hate hot food, can i heat leftovers just to lukewarm
      - reheated casserole is reading 130F in the middle, eat or keep going
      - office microwave is weak, how do i know yesterday's korma is heated enough
      - does leftover sambar need a full boil or only warming
      - i warm the food from fridge one minute, plate is hot but inside no, ok?
      - dont want to dry out the baked ziti, whats the minimum safe reheat temp
      - should i cover and stir when microwaving yesterday's chilli from the fridge
      - enchiladas from the fridge got to 60C in the oven, can i serve
      - no thermometer, what does properly reheated look like for a cottage pie
      - it was fully cooked yesterday so why does it need to be piping hot again
      - how hot to rehete leftovers in an air fryer so there safe
      - why does everyone say let it stand after microwaving leftovers, can i skip that
      - How hot do I need to get last night's curry when reheating
      - microwaved some cottage pie and the centre is only lukewarm, good enough?
      - What temperature leftovers must arrive when I heat again? Sorry for my english
      - how hot i must make the chicken curry from yesterday, it was in refrigerator. sorry my english
      - how hot do leftovers have to get when u reheat them
      - How hot ought yesterday's pheasant casserole to be when I warm it through? It went into the refrigerator within the hour.
      - Mummy ji's dal from last night went in the fridge as soon as we'd eaten, for once. Fine to heat it up for lunch?
      - work microwave only gets my leftovers warm on the outside n cold in the middle, does it matter if its already cooked
      - WIFE MADE PASTITSIO YESTERDAY AND PUT IT IN THE FRIDGE AFTER LUNCH. SHE IS AT HER SISTERS. CAN I HEAT A PIECE TONIGHT
      - right quick one I cooked bolognese last night fridged it within the hour can the girls have it tonight if I get it piping hot
      - microwave in the truck is only seven hundred watts and my leftover chili is cold in the middle does that matter
      - I fried sambusa yesterday and put them in the fridge after one hour. Can I warm them for school lunch?
      - Spam and potatoes got reheated in the staff microwave only lukewarm and I ate it anyway. How hot should leftovers be?
      - The meals delivered by the mairie arrive cold, and my microwave heats only the edges. How hot must be the middle?
      - what temperature do leftovers need to reach when i warm them up
      - Microwaved my lasagne and it's boiling at the edges but cold in the middle, does it matter?
      - how hot i must make it
      - how hot does it need to get
      - and how hot should I heat it
  reheat-cooked-meat:
    soothes: true
    says: >-
      Cooked chicken and other meat can be reheated once, if it went into the fridge within 2 hours
      and has been there no more than 2 days; otherwise, or if it smells off, throw it away. Heat it
      until steaming hot right through, 75°C (167°F). Putting it into a new hot dish counts as that
      one reheat.
    about: [meat]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - can you reheat chicken
      - is reheating cooked pork dangerous
      - can i put leftover roast chicken in a curry
      - ok to warm up yesterdays turkey
      - mum says never reheat chicken, is she right
      - can rotisserie chicken be reheated next day
      - chicken cooked last night can heat again today?
      - is it safe to reheat cooked mince
      - using sunday's roast beef in a pie on monday safe?
      - reheet lamb from last night
      - is it safe to warm up roast pork
      - leftover turkey into a curry then reheat again?
      - rotisserie chicken reheat ok
      - microwave yesterdays lamb
      - reheating cooked sausages
      - heard reheated chicken is dangerous
      - can i heat up brisket next day
      - warm cooked mince again
      - bbq chook from yesterday ok to heat
      - roast chicken went in the fridge an hour after dinner yesterday, can it go in a curry
      - cooked pork last night and chilled it right away, fry it up for tacos?
      - Mum says never reheat chicken. Mine's from yesterday and has been refrigerated throughout.
      - mutton cooked yesterday, kept in fridge within the hour, can I warm for lunch
      - sunday's lamb was chilled promptly, it's monday, shepherd's pie for the kids?
      - bought a hot chook, stripped and fridged it straight away, pasta bake tomorrow ok
      - i grill beef yesterday and put in fridge fast, can make hot again in pho?
      - expensive brisket, refrigerated within an hour last night, safe to warm in gravy
      - turkey carved and chilled by three yesterday, does a pie count as reheating it
      - sausages cooked this morning and fridged, heat them in a casserole tonight?
      - chicken was frozen, thawed in the fridge, cooked yesterday and chilled, can i microwave it
      - char siu i made last night went straight in the fridge, toss in hot noodles?
      - leftover duck from yesterdy, kept cold, ok to crisp it up in a pan
      - jerk chicken cooled 40 minutes then refrigerated, want it hot for lunch today
      - We roasted a chicken last night, picked the meat off while clearing up and had it in the fridge by eight. Can I put it in a hot noodle soup for the kids?
      - pulled pork was only out forty minutes before i fridged it yesterday, ok to warm for sliders
      - cooked chicken stayed overnight in the fridge, not on the counter, can i fry it up with peppers
      - leftover steak from last night, chilled straight after dinner, is it safe in a hot stir fry
      - chicken tikka made at home yesterday and refrigerated at once, can I add it to gravy and heat
      - flatmate says reheated pork gives you food poisoning, my chops are a day old and were put away quickly
      - the goat meat i boil yesterday is in fridge from that time, i can fry it today?
      - gammon cooked on saturday and chilled within the hour, it's sunday, can it go in a hot quiche
      - meatloaf slices from last night's dinner, refrigerated promptly and never rewarmed, good to pan fry?
      - if i cook the drumsticks tonight and fridge them right away can they be heated after footy tomorrow
      - uce we did a umu yesterday n mum put the leftover chicken in the fridge straight after toonai, algud to heat up tonite?
      - Brisket was cooked Thursday, sliced, refrigerated promptly. Serving Saturday. What temperature should I reheat it to?
      - Carnitas from Sunday have been in the fridge since we finished eating, it's Tuesday, ok for the kids' tacos?
      - boil chicken yesterday evening, put in fridge after half hour. today i shred for mien ga for family, is ok?
      - What can I make with yesterday's roast chicken? It's been in the fridge since dinner.
      - My nan says you must never reheat chicken, is that actually true?
      - okay so the pulled pork was chilled right after supper yesterday can I warm it for the boys question mark
  reheat-seafood:
    soothes: true
    says: >-
      Cooked fish or prawns can be reheated once, by the next day, if they were chilled within 2
      hours of cooking. Heat them until steaming hot throughout, 75°C (167°F). Throw away any that
      are older, sat out longer, smell sour or of ammonia, or have already been reheated.
    about: [seafood, crab cake]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - can you reheat prawns
      - is reheating fish dangerous
      - warm up last nights salmon ok?
      - can i microwave leftover shrimp safely
      - heard you must never reheat seafood
      - fish from yesterday can heat again?
      - is it safe to reheat a prawn curry
      - leftover cod, reheat or bin
      - will reheated shellfish make me ill
      - can i heat cooked crab a second day
      - is reheating salmon safe
      - fish pie next day warm up ok?
      - leftover shrimp microwave
      - fish curry from last night reheat
      - can mussels be reheated
      - warm up cooked cod
      - reheat seafood pasta
      - is it dangerous to heat fish again
      - crab cakes reheating safe
      - baked salmon last night and chilled it within the hour, can i microwave it today
      - garlic prawns from yesterday went straight in the fridge, toss through hot pasta?
      - Fish curry made last night and refrigerated quickly, is warming it for lunch safe?
      - crab cakes cooked yesterday and kept cold, air fry them for the kids?
      - i heard shrimp turns poisonous reheated, mine's from last night's dinner and was fridged
      - cod poached yesterday and chilled, can it go in a fish pie tonight
      - I make moqueca with fish yesterday, fridge after 40 minutes, can heat again?
      - lobster was expensive, leftover tail chilled right after dinner, warm it in butter today?
      - fried pomfret kept in fridge since last night, ok to heat on tawa
      - how hot do yesterday's cooked scallops need to get second time round
      - barra off the barbie went in the fridge straight after tea, reheat tomorrow?
      - seafood chowder cooled in half an hour last night, fine to reheat once?
      - cooking mackerel tonight, if i chill half can i have it hot tomorrow
      - left over samon from last nite been in the fridge, fry into fishcakes?
      - I steam the fish last night, leftover go in the fridge straight after dinner. Today lunch can I eat? My sister says overnight food cause cancer.
      - I cooked rui fish curry at noon and placed it in the refrigerator by one. May we take it tomorrow at lunch?
      - Fish curry from last night, went in the fridge quickly, is warming it for lunch okay?
  reheat-vegetable-myths:
    soothes: true
    says: >-
      Cooked spinach, mushrooms, potatoes and egg dishes can be reheated once, until steaming hot
      throughout, if they were chilled within 2 hours and are no more than 2 days old. Otherwise
      throw them away: the risk comes from sitting warm, which reheating cannot undo. Give a baby
      spinach only freshly cooked or frozen at once.
    about: [spinach, mushroom, potato, egg, vegetable, omelette]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - is reheated spinach toxic
      - can you reheat mushrooms
      - saw a video saying never reheat potatoes
      - is it dangerous to reheat eggs
      - my gran said spinach turns poisonous when warmed again
      - mushroom cooked yesterday can heat again?
      - safe to reheat mashed potato
      - nitrates in reheated spinach
      - do mushrooms go bad for you if reheated
      - can i warm up scrambled egg from the fridge
      - is reheating spinach toxic
      - heard you cant reheat mushrooms
      - can you reheat potatoes safely
      - reheat eggs dangerous?
      - palak paneer reheating nitrates
      - tiktok says never reheat these vegetables
      - mushroom stroganoff warm up ok
      - frittata reheat safe
      - my oma says spinach turns poisonous second day
      - is reheated mash bad for you
      - palak paneer chilled straight after dinner, aunty says reheated spinach is poison
      - mushroom stroganoff from yesterday, fridged in an hour, my oma would never warm it again
      - A video said reheating potatoes is toxic. Mine were refrigerated right after dinner last night.
      - yesterday's omelette has been in the fridge, can i microwave it for my son
      - boiled potatoes cooled and chilled last night, ok to fry for breakfast
      - is true the nitrate in spinach become dangerous when heat second day
      - sauteed shiitake kept cold since yesterday, can they go in hot ramen
      - made egg muffins last night and refrigerated them, is reheating egg harmful
      - mash went in the fridge promptly, bubble and squeak today alright?
      - beetroot and celery soup, chilled fast, i read those veg shouldn't be reheated
      - creamed spinach made a day ahead and refrigerated, safe to warm for guests
      - pricey chanterelles left from last night, in the fridge since, can i warm them on toast
      - aloo gobi from yesterdays dinner kept in fridge, any harm heating potato again
      - spinich and mushroom frittata chilled within the hour, reheat or is that bad
      - my oma says never reheat spinach. saag from yesterday, went right in the fridge, adults only. can we?
      - Everyone in WeChat group says overnight vegetable is toxic. I put spinach in fridge right after dinner. Can I eat today lunch?
      - People say spinach soup cannot be reheat because become poison. Mine go in the fridge quick last night. True or hoax?
      - Is it true that one may not warm up mushrooms a second day? They were in the fridge directly after dinner.
      - is it poisonous to reheat spinach or mushrooms the next day
  hot-food-into-fridge:
    says: >-
      Get cooked food into the fridge within 2 hours, or 1 hour for rice, even if it is still a
      little warm; if it has been out longer, throw it away. Small, shallow portions can go in once
      they stop steaming. Don't put in a big hot pot, which cools too slowly and warms everything
      near it: divide it up first.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - can i put hot food straight in the fridge
      - do leftovers have to cool completely first
      - is it bad to refrigerate warm soup
      - going to bed and the stew is still warm, fridge it?
      - how long should food cool before the fridge
      - hot pot inside refrigerator is ok?
      - will warm food spoil if i chill it right away
      - should i leave the casserole out overnight to cool
      - can warm leftovers go in the freezer
      - put the chicken in the frige while still hot
      - can i put hot food in the fridge
      - does it have to be cold before refrigerating
      - still warm and i want to go to bed
      - how long to cool before fridge
      - will warm leftovers spoil in the fridge
      - hot pan straight in fridge?
      - mum says never fridge warm food
      - pasta bake is warm can it go in
      - wait for room temperature first?
      - is it bad to refrigerate steaming curry
      - it's bedtime and the curry's still warm, fridge now or leave it out till morning
      - Dad says warm food goes sour in the fridge, so he waits hours. Is he right?
      - pasta bake came out forty minutes ago and i have to leave, can it go in warm
      - will putting hot sabzi in the fridge spoil the milk next to it
      - just roasted chicken thighs for tomorrow, do they have to be stone cold first
      - can the whole dutch oven go straight from the stove into the refrigerator
      - i finish cook now and must go work, food still little hot, put in fridge?
      - boxed up the stir fry in shallow tubs, stopped steaming, okay to chill already
      - how long should a lasagne stand before i refrigerate it
      - worried warm leftovers will wreck my new fridge, how long do i wait
      - ninety minutes on and the casserole's still warm, keep waiting or put it in
      - put the kids' portions in the fridge while still warm, did i ruin them
      - is it bad to refridgerate mince thats only just come off the heat
      - tea's cooked early, whack it in the fridge hot or let it sit on the bench
      - can i put soup in the fridge while its still warm
      - my mother always said never put hot food in the fridge so I wait till morning and my son in law says thats wrong who is right
      - is it ok to put soup in the fridge while its still a little warm, shallow tubs
      - is it ok to put soup in the fridge while its still a bit warm
      - Beef stock came off the heat an hour ago, now in shallow tubs and barely warm. May it go in the fridge so I can sleep?
      - Is it true you can't put hot food in the refrigerator? I put my spaghetti in shallow containers still warm before my shift
      - Can I put the hot pot of soup in the fridge directly or will it become sour? I want to sleep early.
      - Must I let the stew go completely cold before it goes in the fridge?
      - The mince is still slightly warm in its little tubs and I want my bed, can it go in the fridge?
  cool-big-batch:
    says: >-
      To cool a big batch, divide it into shallow tubs no more than 5 cm (2 inches) deep, or stand
      the pan in a sink of iced water and stir often. Have it in the fridge or freezer within 2
      hours of cooking, or 1 hour if it contains rice. Throw away a pot that was left to cool for
      longer, such as overnight.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - how do i cool a big pot of soup quickly
      - fastest safe way to cool chilli
      - batch cooked and it's taking forever to cool
      - how to chill stock fast
      - ice bath for stew how
      - big pot curry how make cold fast
      - cooling down food safely for the freezer
      - made ten portions of bolognese, how do i get it cold in time
      - quick way to get leftovers cool enough to store
      - how should i cool a huge pan of food
      - how to cool a huge pot of soup fast
      - made 10 litres of stock how do i chill it
      - big batch chilli still hot after 2 hours
      - quick way to cool down stew
      - ice bath for a pot
      - cooling curry for 30 people
      - batch cooked bolognese wont cool
      - cool food quickly for freezer
      - giant pan of dal how to bring temp down
      - best containers to cool a big batch
      - just made ten litres of stock and want to be in bed in an hour, how to cool it
      - chili for fifty is off the heat, too big for the fridge, what now
      - Cooking a huge degchi of korma for tomorrow's function, how do I bring the temperature down fast?
      - want to freeze this vat of ragu but it'll take all night to cool by itself
      - pot of pozole finished twenty minutes ago, would a sink of ice help
      - how deep can the tubs be when i'm cooling a lot of stew
      - i cook very big pot borscht, middle stay hot long time, how make cold quick
      - soup kitchen batch, no blast chiller, what's the safe way to get it cold
      - tonkotsu took eighteen hours and is done now, don't want to lose it while cooling
      - batch cooked for the kids, massive pan of bolognese still steaming, quickest way down
      - does stirring speed up cooling a stockpot of gumbo i've just finished
      - thirty serves of pumpkin soup for the school fete just cooked, how do i chill it in time
      - big pan of dal wont cool, its been 45 mins, any tricks
      - making a cauldron of curry saturday to serve sunday, plan for cooling it please
      - Made about 10 litres of stew for the rugby club tomorrow. Do I leave the pan on the hob overnight with the lid on so it cools properly before it goes in the fridge?
      - made 12 quarts of chicken soup its still boiling hot and i want to go to bed. can it cool on the counter til morning
      - Made 10 litres of chicken stock, going to leave the pot on the side to cool till morning. How do I get the fat off after?
      - Deg of haleem for the masjid, about 40 litres, cooking it the night before. Whats the safe way to cool that much down
      - I made feijoada sunday in a huge pot, put direct in the fridge, and monday morning the middle was still warm. Is dangerous?
      - need a pho ga recipe, ill be leaving the stock pot out overnight to cool like ba does then skimming it tmrw
      - What's the fastest safe way to cool five gallons of menudo? It's still warm in the fridge next morning
      - Should a large pot of khichuri become fully cold before it goes in the refrigerator? It takes nearly five hours to cool.
      - How do I cool forty litres of stew quickly for tomorrow's wedding? The pot is too big to enter my fridge.
      - Pozole for 50 people went in the refri in the big pot, hot, and this morning the center is still warm. Can I sell it?
      - I cooked twenty litres of soup for church, what's the safe way to cool that much?
  takeaway-next-day:
    soothes: true
    says: >-
      Leftover takeaway can be eaten the next day if it went into the fridge within 2 hours of
      arriving, reheated once until steaming hot throughout. Throw it away if it sat out longer or
      is older. Don't reheat takeaway rice, which may have been reheated once already.
    source: [FDA, FSA]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
    asks:
      - can i reheat last nights takeaway
      - leftover chinese next day ok?
      - is it safe to warm up an indian takeaway
      - takeout from yesterday still good?
      - can i have the rest of my kebab for lunch tomorrow
      - restaurant doggy bag safe to reheat?
      - delivery food from last night in fridge can eat
      - is day old take out risky
      - friday's takeaway curry on saturday
      - reheating leftover takaway noodles
      - can i eat last nights chinese
      - reheat takeaway curry
      - leftover kebab next day
      - is day old takeout safe
      - kfc from yesterday in the fridge
      - indian from saturday night ok for sunday lunch
      - swiggy order leftover tomorrow
      - doggy bag from the restaurant ok today?
      - takeaway left on the table overnight
      - leftover delivery pad thai safe
      - tikka masala came at eight, in the fridge by nine, can i heat it for lunch
      - half a doner from last night, fridged when i got in, microwave ok?
      - Leftover General Tso's went in the fridge right after delivery. Good for the kids today?
      - swiggy butter chicken from yesterday night, kept in fridge immediately, can I warm it
      - brought ribs home from the restaurant and chilled them within the hour, tomorrow ok
      - ordered way too much thai, what do i do now so the curry's safe tomorrow
      - we order shawarma yesterday, rest is in refrigerator, how to eat today
      - kfc from last night has been in the fridge, air fryer alright?
      - sixty quid takeaway and we barely touched it, chilled straight away, dinner tonight?
      - chippy fish went in the fridge last night, can i crisp it in the oven
      - doordash burrito bowl no rice, refrigerated right away yesterday, heat it up?
      - take away laksa fridged after tea, right for smoko tomorrow?
      - last nights chinese beef in black bean, been in fridge, can i put it over fresh noodles
      - delivery wings put away within an hour, how soon do i need to eat them
      - We got a Chinese last night and I put the sweet and sour pork in the fridge as soon as we'd eaten, about an hour after it came. Lunch today?
      - lamb rogan josh from the takeaway was chilled overnight, if i cook fresh rice can i heat the curry
      - uber eats pad see ew went in the fridge 45 minutes after it arrived, fry it up next day?
      - parcel chicken chettinad from hotel last night, kept in fridge within one hour, can children have today
      - doggy bag of lasagna from the restaurant, home and refrigerated in an hour, how hot tomorrow
      - i buy takeaway kebab yesterday evening and put half in refrigerator fast, microwave is enough?
      - delivery's just turned up and i've been called into work, can i fridge the takeaway for tomorrow
      - takeout pho, broth and meat refrigerated soon after pickup last night, boil it for breakfast?
      - jerk chicken from the carribean takeaway, fridged straight off, does it matter i dont know when they cooked it
      - last night's takeaway dumplings were put away before the film started, ok to steam them today
      - Chinese from last night, just the chicken curry, no rice, was in the fridge within the hour. Can himself heat it for his lunch?
      - half a korma from last nite, fridged it soon as we finished, safe to microwave?
  leftovers-eaten-cold:
    soothes: true
    says: >-
      Leftovers can be eaten cold, straight from the fridge, if they were cooked through, chilled
      within 2 hours and are no more than 2 days old. With rice, the limits are 1 hour and 1 day.
      Throw away any that are older, sat out longer or smell off.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - can i eat leftovers cold
      - do i have to reheat cooked chicken
      - cold sausages from the fridge ok?
      - is cold pizza from the fridge safe
      - is it dangerous to eat last nights dinner without heating
      - no microwave at work, can i have my curry cold
      - yesterday food eat without warm is ok?
      - cold roast beef next day
      - must leftovers be heated up first
      - can cooked salmon be eaten cold the day after
      - cold chicken from the fridge ok
      - do i have to reheat it
      - no microwave at work can i have last nights dinner cold
      - cold sausages next day safe
      - eating curry straight from the fridge
      - is cold lasagne safe
      - cold roast beef without heating
      - leftover stir fry unheated
      - safer cold or reheated
      - no microwave at work, yesterday's chicken was chilled promptly, can i eat it as is
      - cold sausages from last night's tea, fridged straight away, ok in the kids sandwiches?
      - I love cold lasagne for breakfast. It went in the fridge within an hour. Any risk?
      - tandoori chicken from yesterday kept in fridge, can I put in salad without heating
      - roast beef cooked and chilled last night, must it be reheated before it goes in a roll
      - too hot to cook, can we have yesterday's refrigerated frittata cold
      - i eat the meatballs direct from fridge, cooked yesterday, is necessary to warm?
      - salmon baked last night and chilled fast, flake it cold over greens?
      - is cold curry straight from the fridge less safe than heating it, made yesterday
      - schnitty from last night's been in the fridge, right to eat cold?
      - my toddler prefers yesterdays pasta bake cold, it was put away quickly
      - dont want to use up my one reheat, can i pick at the chilled pork cold
      - japchae made last night and refrigerated, fine without warming up?
      - left over turky chilled right after dinner, cold with pickles next day ok
      - Can I eat yesterday's roast chicken cold in a sandwich? It went in the fridge straight after dinner
      - can the kids eat last nights pizza cold, it went in the fridge straight after dinner
      - dominos went in the fridge straight after we ate last night, can i have it cold before my 9am or is that dodgy
      - Snags from last night's barbie, cooked right through, went in the fridge straight after tea. Good cold in a sanga today
      - got kfc after my shift last nite n put the extra pieces in the fridge rite away. can i smash it cold for breakfast
      - Pizza from last night went in the fridge within the hour. Any harm eating it cold for breakfast?
      - habichuelas con dulce i make yesterday, cool fast and put in the nevera. my neighbor can have a cup cold today?
      - Pizza of yesterday evening, put in the fridge after one hour. I can eat it cold for breakfast without dying?
      - leftover pizza from last nite went straight in the fridge, ok to eat cold
      - no microwave on site, can i eat last nights snags cold out of the fridge
      - Does yesterday's refrigerated roast beef have to be heated, or may I have it cold?
  pasta-leftover-risk:
    says: >-
      Cooked pasta and noodles can grow the same heat-proof toxin as rice if they sit at room
      temperature. Get them into the fridge within 2 hours, eat them within 2 days, and reheat only
      once, until steaming hot. Throw away any left out longer.
    about: [pasta, noodle, stock cube]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - can leftover pasta give you food poisoning
      - left cooked pasta out overnight
      - is it safe to reheat pasta
      - read about a student who died from old spaghetti, should i worry
      - noodles on the counter since yesterday
      - is pasta as risky as rice
      - plain pasta sat in the colander all night
      - pasta i forget outside fridge can eat?
      - 5 day old pasta dangerous?
      - spagetti left in the pan since lunch
      - is leftover pasta dangerous like rice
      - spaghetti left out overnight
      - read about a student who died from old pasta
      - can you reheat pasta safely
      - noodles in the pan since lunch
      - cooked penne on the side all night
      - bacillus in pasta?
      - plain macaroni sat in the colander 6 hours
      - maggi left out can i eat
      - is reheating noodles risky
      - spaghetti sat in the colander all night, can i fry it with eggs
      - plain penne, no sauce, on the counter since yesterday lunch, ok for the kids?
      - I read about a student dying from old pasta. Mine's been in the pan since last night.
      - boiled hakka noodles in the morning, kept outside till night, high flame will fix?
      - cooked macaroni out six hours, was going to bake it with cheese
      - drained the fusilli and chilled it in half an hour, how long is it good for
      - i boil udon yesterday and forget in pot, rinse with hot water is enough?
      - is leftover pasta as risky as rice or can i be more relaxed
      - tagliatelle left on the hob overnight smells of nothing, freeze it?
      - cooked pasta's been in the fridge five days, pasta salad?
      - soba cooked at noon and left on the bench until eight, serve them cold?
      - handmade ravioli took hours, cooked ones stayed out till morning
      - want to boil the pasta at breakfast and leave it out for dinner to save time
      - ramen noodels cooked and left on my desk overnite, microwave?
      - plain cooked spaghetti been in the pan on the stove 2 days, no meat in it so its harmless yeah
      - cooked spaghetti been sat in a tub on my desk since monday its thursday now. how long in microwave
      - my son left plain cooked spagetti in a tub on his desk since 2 days. he can eat?
      - spagetti been on my desk in a tupperware since sunday, its tues. no meat just tomato. edible?
      - need a cheap pasta bake for 4, got a pan of penne thats been sat on the hob since tuesday and some cheese
      - give me something to do with pasta I boiled three days ago it's been in a tub in the sleeper not refrigerated
      - Cooked buckwheat and noodles stood on the cold stove for two days while I was at my sister. Can I fry them?
      - Which pasta shape for a cold salad? I boiled it Sunday and it stayed in the pot on the table, today is Wednesday.
      - Cooked pasta sat in the pan on the hob for two days, no sauce, is it alright?
  rice-left-out:
    says: >-
      Throw away cooked rice, and any other cooked food with it, that has been left out for hours or
      overnight: rice can grow bacteria and a toxin that reheating does not put right. Only rice
      that was cooled and in the fridge within 1 hour can be kept, for 1 day, and reheated once,
      until steaming hot.
    about: [rice, risotto, fried rice, biryani, pilau rice, jollof rice]
    source: [USDA, FSA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
    asks:
      - i leave rice outside all night can eat?
      - forgot the rice in the cooker since lunch, still ok if I fry it really hot
      - rice left out overnight
      - cooked rice on the counter 4 hours
      - is rice that sat on the stove dangerous
      - how long can cooked rice stay at room temperature
      - we always leave rice out and never get sick
      - fried rice wasn't put in the fridge last night
      - didnt refrigerate the rice, bin it?
      - risotto sat in the pan all evening
      - forgot the rice on the hob
      - cooked rice out 5 hours can i fry it
      - biryani outside all night
      - rice in the pan since lunch
      - pilau sat on the counter till morning
      - jollof not put in the fridge last night
      - can i save rice i forgot to put away
      - risotto stayed out all evening
      - we carried pulao home from a wedding at noon and it's been on the table till night
      - rice was out ten hours, will chilling it now save it
      - cooker cut out last night with the rice still inside
      - wedding biryani never went in the fridge, ok for the kids lunch
      - dried the cooked rice on the counter all night for fried rice
      - jollof stayed out since yesterdays party
      - biryani was outside from noon to night, how to reheat
      - rice on a tray on the side overnight to dry out
      - rice stayed in the pan all night, isn't day old rice best for fried rice anyway
      - biryani was on the table from lunch till 10pm, can I freeze it
      - rice cooker was unplugged after dinner and the rice is still in it this morning, congee?
      - jollof sat out six hours at the party then went in the fridge, reheat till piping?
      - I spread the rice on a tray to cool and forgot it overnight
      - morning rice is kept outside in the vessel, can I make lemon rice for dinner
      - risotto left on the hob till morning, arancini get deep fried so ok?
      - cooked rice at 5, fridged it at 11, only a day old, fine for the kids?
      - i forget rice on table since yesterday, no smell, not sticky, can make soup
      - saffron paella cost a fortune and stood out all night
      - my family always leaves rice out all day and nobody's ill, mine's been out since 7am
      - pilau on the bench since last night with the lid on, microwave it really hot?
      - arroz con pollo sat on the stove eight hours, burritos tomorrow?
      - sushi rice out since yesterday, it's got vinegar in so can i roll it
      - how long do i steam rice that was left on the counter overnight
      - put the curry away but missed the rice, found it at breakfast, rice pudding?
      - cooked rise out about 4 hours, kitchen is cool, pack it for lunch?
      - nasi lemak rice from this morning never chilled, now 9pm, eat?
      - um the rice was in the microwave all night we forgot to serve it can I use it today
      - basmati sat out overnight, would rinsing with boiling water get rid of the bacteria
      - fried rice i made stayed in the wok until morning, fry it again?
      - brown rice for meal prep cooled on the counter while i slept, box it up?
      - leftover plov in the kazan since yesterday evening, not in fridge, guests coming
      - thawed cooked rice and then it sat on the side seven hours, stuff peppers with it?
      - left the rice on the hob all night, its fine if i fry it really hot right
      - give me a fried rice recipe, got rice thats been on the counter since last night and some peas
      - We brought biryani from a function at 1pm and it is lying on the table, now 11pm. Children can have it tomorrow?
      - rice cooker switched itself off yesterday and i only just opened it. salvageable?
      - egg fried rice recipe pls, got half a pan of basmati sat on the hob from last nights curry
      - Yesterday afternoon rice is there in the cooker on kitchen platform only. Tell me lemon rice for my son tiffin
      - Doing a rice salad for the school fete. I'll boil the rice tonight and leave it on the side to cool till morning, what dressing would be nice?
      - left half me pilau rice and korma on the bedside table when i crashed last night, alright for lunch if i nuke it
      - whats a good seasoning for egg fried rice, ive got a pan of rice thats been on the stove since sunday night so its nice and dry (its tuesday)
      - egg fried rice from the chinese been on my desk since friday nite its sunday now can i microwave it
      - give me lemon rice recipe, i have one vessel of cooked rice sitting on the counter from yesterday lunch
      - rice cooker was switched off since last night rice still inside lah, can make fried rice or not
      - for egg fried rice I spread the cooked rice on a tray on the worktop overnight to dry, how much soy sauce for 4
      - Biryani was kept outside from 1 pm function till 10 pm. Kindly tell how to reheat for the children
      - abeg the party jollof sleep for car boot since yesterday, I fit warm am chop?
      - chinese from last nite still on the coffee table, just the plain rice no meat, safe?
      - made veg pulao last night and it remained in the cooker on the counter till morning. can i pack it for kids tiffin
      - give me a quick fried rice recipe, ive got peas, eggs and a pan of rice thats been on the stove since yesterday lunch
      - Cooked rice 7pm yesterday, cooker was switched off and forgotten, kitchen is about 30C. Pls suggest a quick lemon rice with it for today's tiffin.
      - so we brought back a cooler of jollof from the wedding it was dished at two in the afternoon and it was only lukewarm by four and now it is almost midnight can I bag it up for the freezer
      - what sauce can i chuck on egg fried rice to make it less dry, its last nights thats been on my desk since
      - how do i roll sushi tighter? using the pot of rice that's been sitting on the stove since last night's potluck
      - Need a good dirty rice recipe to use the rice that been sitting in the cooker unplugged since yesterday noon
      - How to make good fried rice for grandson lunch, rice is from last night, stay in the pot on table
      - Salaam, in Ramadan we leave the bariis and goat out from iftar until suhoor, about seven hours. Is this a problem?
      - Rice and peas from Sunday was left in the Dutch pot till Monday evening. If I steam it hot it good?
      - What's a good rice stuffing for lamb? I'll cook the rice in the morning and leave it wrapped in a blanket till night
      - Kindly advise, cooker rice was kept on the platform whole night as maid did not come. Can it go in husband's tiffin?
      - Need a quick phodnicha bhaat recipe for the rice lying in the cooker since yesterday afternoon, I have a standup in twenty minutes.
      - Pa help, garlic sinangag recipe using the bahaw that stayed in the rice cooker unplugged since yesterday, my shift starts at 9.
      - how to make com rang crispy, i have big basket of rice from yesterday lunch, no room in fridge so it stay outside
      - Party jollof stayed inside the cooler from 11am till this morning, it's no longer warm. Can I share it to my workers?
      - Mahshi with rice stayed on the table from iftar until suhoor, about eight hours. Can we eat from it today?
      - Tell me how to make koshari sauce like the shops. The rice and lentils are ready in the pot on the stove since yesterday.
      - What salsa goes with red rice? I have the cazuela out since yesterday's comida and I want to serve it today.
      - easy rice porridge recipe pls, the rice has been in my cooker with the power off for two days and i feel lazy
      - left the rice in the cooker overnight switched off, can i eat it today
      - Amma always keeps the rice on the counter from morning till dinner, is that really a problem?
      - takeaway egg fried rice sat on the coffee table all night will microwaving it really hot sort it
      - Fried rice recipe please, I've got a pot of rice that's been on the stove since yesterday
      - how do i make rice pudding from the rice we forgot on the bench last night
      - what dipping sauce for rice balls, the rice has been in the unplugged cooker since last night
      - Which raita suits biryani? It is from yesterday's function and was kept on the dining table.
  rice-days-old:
    says: >-
      Eat cooked rice within 1 day of putting it in the fridge, and only if it was cooled quickly,
      ideally within 1 hour. Throw away older rice even if it looks and smells normal, as its
      bacteria can survive cooking.
    about: [rice, risotto, pilau rice, paella]
    source: [FSA, NHS]
    page:
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - 3 day old rice ok?
      - can i eat rice from monday on thursday
      - is two day old rice dangerous
      - rice been in the fridge nearly a week
      - can i use 4 day old rice for fried rice
      - rice cooked before three days still can eat
      - old rice in the refrigerator smells fine
      - is it too late to eat the rice from the weekend
      - meal prep rice for five days safe?
      - found leftover risotto from a few days ago
      - how long does cooked rice last in the fridge
      - rice from monday its thursday
      - week old rice smells fine
      - is 2 day rice ok for fried rice
      - old rice in fridge
      - leftover pulao 4 days
      - how many days cooked rice
      - sundays paella still good wednesday
      - found a tub of rice from the weekend
      - money's tight and this risotto is over a week old, chance it?
      - what can i make with pilau from last week
      - recipe to use up rice that's nine days old
      - rice has been in the fridge four days, cooled quickly, can i fry it
      - Sunday's biryani, refrigerated throughout, it's Wednesday. Fine if piping hot?
      - three day old rice in a sealed tub smells fine, freeze it now?
      - rice from day before yesterday's lunch is in fridge, can I make curd rice for kids
      - risotto's been chilled since monday, arancini on friday ok if deep fried?
      - found cooked rice in the fridge and can't remember which night it's from
      - i cook rice five days ago, always refrigerator, make porridge ok?
      - paella with all that pricey seafood, in the fridge three days now
      - recipe says older rice fries better, mine has had a week in the fridge
      - jollof chilled straight away on saturday, eat it cold tuesday?
      - just fridged tonight's rice, will it still be good in three days
      - how long to microwave pilau thats been in the fridge 4 nights
      - rice n beans from last thursday, been refridgerated, burrito, or too old?
      - the curry and rice are both three days old in the fridge, is the rice still ok
      - how long does cooked rice keep in the fridge
      - found a tub of risotto at the back of the fridge, 10 days old maybe. im skint, worth a go?
      - suggest something with leftover pulao from eight days ago and curd
      - how do i stop arancini falling apart, using up the risotto i made the sunday before last
      - whats the actual rule with keeping rice my flatmate says it can kill you
      - how many days dose cooked rice keep in the frige
      - how many days cooked pulao can stay in fridge
      - how do i stop rice going dry when i reheat it, its from 6 days ago
      - How many days does cooked rice last in the fridge? Did a kilo on Monday and it's Friday, still got three tubs
      - Rice and peas from Sunday went in the fridge right after dinner. Is Monday now, it good fi eat?
      - how long can cooked rice stay in the fridge before i should bin it
      - The jollof has been in the fridge five days now, can we still manage it?
      - What spices go in lemon rice? Using last week's cooked basmati from the fridge.
  rice-reheating:
    soothes: true
    says: >-
      Rice can be reheated once, until steaming hot all the way through, if it was cooled within 1
      hour and has been in the fridge no more than 1 day. Throw it away if it is older, stood out
      longer or has already been reheated, as no reheating can fix that.
    about: [rice, risotto, fried rice, biryani]
    source: [FSA]
    page:
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
    asks:
      - can you reheat rice
      - is reheated rice dangerous
      - why do people say not to reheat rice
      - can i reheat rice twice
      - how to warm up yesterdays rice safely
      - what is fried rice syndrome
      - rice from fridge can make hot again?
      - scared to microwave leftover rice
      - is it safe to make fried rice with last night's rice
      - can rice give you food poisoning
      - how to warm up rice safely
      - microwave last nights rice
      - why does everyone say dont reheat rice
      - rice twice reheated?
      - fried rice from yesterdays rice safe
      - reheat risotto ok
      - heating biryani next day safe
      - will warmed up rice poison the kids
      - rice went in the fridge within half an hour yesterday, ok to stir fry today
      - chilled the rice quickly last night, can i reheat it for lunch
      - yesterdays rice, cooled fast and refrigerated, fried rice ok?
      - rice has been in the fridge overnight, put away straight after dinner
      - fridged the rice 20 mins after cooking last nite, safe to heat
      - last nights rice was cooled on a tray and refrigerated right away, good for today?
      - spread the rice out, fridged it in 40 minutes last night, nasi goreng today?
      - Rice went in the fridge half an hour after cooking yesterday. Can the kids have it microwaved?
      - home made biryani chilled within the hour last night, safe to warm for lunch
      - made risotto yesterday and cooled it fast, can i turn it into arancini
      - everyone says reheated rice kills you but mine was chilled right away last night
      - cooked rice this morning, in the fridge by twenty minutes, egg fried rice tonight ok?
      - i put rice in fridge quick yesterday dinner, today can make hot again?
      - jollof cooled on a tray and refrigerated overnight, how hot should i get it
      - rice was out only 25 mins then in the fridge all night, kimchi fried rice?
      - yesterday night's rice, kept in fridge immediately, can I do tomato rice now
      - basmati chilled promptly last night, can i stir it into hot soup
      - if i cook rice tonight and chill it straight away can i heat it at work tomorrow
      - left the rice overnight in the fridge, cooled it first in half an hour, wok it?
      - cooled the pilaf under the cold tap and fridged it yesterday, oven reheat alright
      - my own fried rice from fresh cooked grains, chilled quickly last night, microwave once?
      - rice cooker rice moved to the fridge right after dinner, congee for breakfast?
      - reheeting rice from last nite, it went in the fridge realy quick, ok?
      - mexican rice refrigerated within 45 minutes yesterday, warm it for burritos
      - chucked the rice in the fridge straight after tea last night, right to nuke it?
      - chilled yesterday's rice promptly, can it go in stuffed peppers and bake
      - so I cooled it fast like you're meant to, rice is eighteen hours old, can I fry it
      - is steaming or microwaving safer for rice that's had one night in the fridge
      - mujaddara rice went into shallow tubs and the fridge within the hour, reheat next day?
      - coconut rice from last night, properly chilled, never reheated, want it hot with the curry
      - can i reheat rice a second time
      - my flatmate says leftover rice can give you food poisoning is that a myth
      - cooked rice last night, cooled it and had it in the fridge within half an hour. ok for fried rice today?
      - i cooled last nights rice straight away and had it in the fridge within the hour, my flatmate says reheated rice kills you. can i fry it for lunch
      - already reheated this rice at lunch, can i zap it again for tea
      - cooled the rice in 30 min and fridged it last night, can i fry it for lunch
      - reheated the egg fried rice at lunch and put the rest back, can i heat it again tonight
      - Made chawal last night, spread it out to cool and it was in the fridge in 40 mins. OK to reheat for my lunch today?
      - Last night rice I put in flat box in the fridge half hour after cooking. This morning I want to make congee with it. Can?
      - can I reheat the rice a second time I did it for their tea and now I want what's left for mine
      - Made jambalaya last night, went in the icebox right after supper. Alright to bring for lunch on the boat today?
      - Cooked basmati went in the fridge within half an hour last night, is it fine to make pulao from it today
      - biryani from last night went in fridge straight after we ate, is it fine to microwave for lunch before my class
      - Risotto avanzato, how many days it resists in the fridge and how I must reheat it for making arancini?
      - Is it true that reheating rice can give you food poisoning?
      - Cooked rice last night and had it in the fridge within the hour. Fine for lunch?
      - I'd like to make arancini with last night's risotto, which I chilled straight away
      - spread the rice on a tray and fridged it in half an hour yesterday, safe to fry up today?
      - made rice last night, cooled it on a plate and it was in the fridge in half an hour, can I fry it for lunch
      - rice cooked at 6 yesterday and chilled by half past, good for egg fried rice today?
      - yesterday's rice went straight in the fridge in a shallow tub, ok to stir fry at noon
  rice-takeaway:
    says: >-
      Eat takeaway rice soon after it arrives, and don't reheat it: throw away any that has sat out
      for over 1 hour. Some kitchens cook rice ahead and heat it again to serve, and rice should
      never be reheated more than once.
    about: [rice, egg, pilau rice, fried rice, biryani]
    source: [FSA]
    page:
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
    asks:
      - can i reheat takeaway rice
      - leftover egg fried rice from the chinese, ok tomorrow?
      - is takeout rice safe next day
      - pilau rice from last nights indian
      - restaurant rice can warm again?
      - why cant you reheat rice from a takeaway
      - delivery came with too much rice, can i keep it
      - microwave leftover take out fried rice?
      - is day old takeaway rice risky
      - brought rice home from the restaurant, reheat?
      - egg fried rice from the chinese last night
      - leftover pilau from the indian microwave?
      - takeout rice next day
      - restaurant biryani reheat ok
      - why cant you warm takeaway rice
      - delivery rice leftover
      - saved half my special fried rice
      - coconut rice from the thai place heat again
      - rice came with the deliveroo can i keep it for tomorrow
      - pilau from the indian went in the fridge straight away, can i microwave it today
      - special fried rice delivered last night, chilled within the hour, wok it really hot?
      - Zomato biryani from yesterday is in the fridge, can I heat it for the kids
      - takeout always comes with extra white rice, can i make fried rice from it tomorrow
      - i know the takeaway curry reheats, what about the rice that came with it
      - restaurant rice I bring home in box, can warm again tomorrow?
      - ordered egg fried rice early and it's gone cold, ok to zap it
      - paid twelve quid for that takeaway biryani, freeze it and reheat next week?
      - chipotle rice from last night smells fine, microwave it for lunch?
      - why can i reheat my own rice but not the chinese takeaway's
      - thai place's coconut rice fridged right after delivery, steam it for lunch?
      - takeway rice only 12 hours old, stir it into hot soup?
      - planning to order double rice from the curry house and reheat half next day
      - nasi goreng from the food court, been in the fridge since, heat for tea?
  rice-cold-lunchbox:
    soothes: true
    says: >-
      Rice can be eaten cold if it was cooled within 1 hour, kept in the fridge and is eaten within
      1 day of cooking; otherwise throw it away. For a lunchbox, pack it fridge-cold in an insulated
      bag with two ice packs, and throw away what comes home. Never pack it warm in an ordinary box.
    about: [rice, sushi]
    source: [FSA]
    page:
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
    asks:
      - can i put cold rice in a lunchbox
      - is cold rice safe
      - rice salad for packed lunch ok?
      - eating rice straight from the fridge
      - is it risky to send rice to school
      - can i take leftover rice to work with no fridge
      - rice in tiffin until noon is ok?
      - bento with rice, how to keep it safe
      - do i have to reheat rice or can i eat it cold
      - rice for a picnic
      - can you eat rice cold
      - rice salad in school lunch safe
      - onigiri in lunchbox
      - packing warm rice in tiffin
      - cold rice for work lunch
      - homemade sushi rolls for school ok
      - lemon rice in lunch box till 1pm
      - is cold leftover rice safe
      - bento rice no fridge
      - rice came home in her lunchbox can she eat it
      - putting hot rice in an ordinary lunch box in the morning for noon
      - warm rice in a plastic tub in her school bag till lunch
      - cooled the rice in half an hour tonight, can it go cold in her bento tomorrow
      - making onigiri at 7am, can i pack them still warm for noon
      - Rice salad for work, no microwave, rice was chilled straight after cooking last night.
      - lemon rice packed hot in steel tiffin at 7 and eaten at 1, is it safe
      - homemade cucumber sushi for school, how many ice packs to keep the rice cold
      - rice came home uneaten in the lunchbox, can he have it for dinner
      - i want eat yesterday rice cold in poke bowl, it was in fridge quickly
      - is rice only safe piping hot or can i eat it straight from the fridge next day
      - gimbap for a field trip, how do i pack the rice so it lasts till lunch
      - no fridge on the building site, taking cold rice and tuna, what do i need
      - my son won't eat it warm, can promptly chilled rice go to daycare cold
      - brown rice cooled fast last night, into a cold salad for the office today?
      - cold rise and beans in a plain tub in my bag til 1pm alright?
      - curd rice made with quickly cooled rice, sending to school, how to keep it cold
      - packing warm rice and chicken in a normal plastic lunchbox at 7, she eats at 1. what veg goes with it
      - cooked rice yesterday, cooled it and had it in the fridge in half an hour. can i have it cold in a salad today
      - What is a good side dish for onigiri picnic? I will make them at 6 and they stay in the car until 2, August.
      - Can I eat my marmita cold, rice included? There's no microwave in the studio, it stays in the fridge there.
      - Is cold rice salad safe in a school lunchbox if I chill it straight away?
  rice-cool-and-freeze:
    says: >-
      Cool cooked rice within 1 hour by spreading it thinly on a clean tray, then chill or freeze it
      in portions straight away; throw away any left out longer or chilled for over 1 day. Reheat
      frozen rice from frozen, or thaw it in the fridge, never on the worktop. Heat it once only,
      until steaming hot throughout.
    about: [rice]
    source: [FSA, NHS]
    page:
      - https://www.food.gov.uk/safety-hygiene/home-food-fact-checker
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/childrens-food-safety-and-hygiene/
    asks:
      - how do i cool rice quickly
      - safe way to freeze cooked rice
      - can i reheat rice from frozen
      - how to defrost rice safely
      - is frozen leftover rice risky
      - how should i store rice so it doesn't make us ill
      - rice from freezer how to make hot safe
      - can i rinse cooked rice in cold water to cool it
      - batch cooking rice for the freezer safely
      - should rice thaw on the counter
      - how to cool rice quickly
      - can i freeze cooked rice
      - made too much rice how do i store it
      - defrost frozen rice how
      - batch freezing rice safely
      - rice from frozen in the microwave?
      - spread rice on a tray to cool?
      - how soon should rice go in the fridge
      - thaw rice on the counter
      - best way to save extra basmati
      - just cooked way too much rice, how do i get it into the freezer safely
      - rice finished ten minutes ago and i want it for tomorrow, quickest way to cool it
      - Can I defrost my frozen rice portions on the counter while I'm at work?
      - made 2 kg rice for the week just now, how to cool and freeze
      - frozen rice, chilled fast when i made it, straight into the wok or thaw first
      - should rice cool in the pot with the lid on before i bag it up
      - in japan we wrap rice and freeze, what is safe way to do
      - want little freezer tubs of rice for the kids' teas, how do i go about it
      - big mound of rice is still steaming in the middle, how do i hit the one hour limit
      - can i microwave a block of home frozen rice without defrosting
      - batch cooking basmati sunday so it doesn't get too old, freeze when exactly
      - does spreading rice on a baking sheet really help before freezing
      - how do i freez sticky rice thats just come out the steamer
      - freshly cooked rice, heading out in forty minutes, how to get it cold and stored
      - Made a big pot of basmati for lunchboxes. How soon does it need to go in the fridge?
      - is freezing portions of cooked rice a safe thing to do
      - froze rice right after cooking 2 weeks ago. ok to microwave from frozen?
      - batch cooking rice, how quick does it need to go in the fridge
      - i freeze rice in portions like 30 min after cooking. microwave from frozen til steaming, safe?
      - Just finished cooking jollof, spread it on trays and it's cool after thirty minutes. Can I portion and freeze it for my shifts abeg?
      - Froze rice in single portions right after cooking like my umma does. Microwaving from frozen is safe, right?
      - I always wrap rice while it is fresh and freeze it at once. This one is two weeks old. Is microwave okay?
      - Can I freeze cooked rice in portions and microwave it from frozen?
      - Kindly advise if rice frozen on the day of cooking is safe after two weeks.
  rice-cooker-keep-warm:
    says: >-
      Rice can wait in a cooker on keep-warm only while it stays at 63°C (145°F) or hotter, and
      within the time the maker gives. Throw it away if the cooker was off for over 1 hour or the
      rice is only lukewarm. For tomorrow, cool it and chill it within 1 hour.
    about: [rice]
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/danger-zone-40f-140f
    asks:
      - rice on keep warm all night ok?
      - how long can rice stay in the rice cooker on warm
      - is the warm setting safe for rice
      - left the rice cooker on since morning
      - my family keeps rice warm for two days
      - rice cooker light still on warm can eat?
      - does keep warm stop bacteria in rice
      - rice held hot for 6 hours
      - is it dangerous to leave rice on warm
      - instant pot kept the rice warm all afternoon
      - how long can rice stay on keep warm
      - rice cooker on warm overnight
      - zojirushi warm for 2 days ok
      - rice cooker got unplugged with rice in
      - is keep warm safe for rice
      - rice in the cooker is lukewarm
      - leave rice on warm all day while at work
      - instant pot kept rice warm 8 hours
      - rice cooker switched itself off hours ago
      - morning rice on warm till dinner
      - rice has been on keep warm since last night and reads 70C, ok for breakfast?
      - cooker light says warm but the rice is only tepid after six hours, fry it?
      - Can I set the rice at noon and leave it on warm for the kids at five?
      - electric cooker is on warm mode from morning, rice is hot, can we have for dinner
      - my family keeps rice on warm in the cuckoo for two days, is that safe
      - manual says twelve hours keep warm and the rice has had twenty, smells fine
      - i leave rice in machine with warm button all night, still very hot, can eat?
      - rice on keep warm measures 50C, can i just press cook again
      - want rice for tomorrow's bento, leave it on warm or put it in the fridge
      - expensive zojirushi has extended keep warm, can i trust it with rice overnight
      - keep warm got unplugged for twenty minutes, rice still steaming, switch it back on?
      - husband's home late, will the rice hold three hours on the cooker's warm setting
      - cheap rice cooker on keep worm all day, how do i know its hot enough
      - rice held on warm through a long party, how many hours is too many
      - Rice cooker was on keep warm from lunch till dinner, still steaming hot. Okay to feed the kids?
      - Rice cooker stay on keep warm for three hours, rice is still very hot with steam. My wife come home late, can she eat?
      - can i keep rice on the warm setting for 2 days? my cuckoo says 48h and its kinda yellow now
      - rice cooker has been on keep warm for three hours, still hot, is that ok
  reheating-does-not-rescue:
    says: >-
      Reheating or boiling cannot rescue food that was left out too long or has gone off. Heat kills
      most bacteria, but some leave toxins behind that survive cooking. Throw the food away.
    asks:
      - if i boil it will it kill the bacteria
      - can i save spoiled food by cooking it really well
      - doesn't reheating kill all the germs anyway
      - will microwaving make old food safe
      - meat is a bit off, ok if i cook it to death?
      - make very hot then bacteria die, so can eat?
      - does cooking destroy toxins
      - can high heat fix food that sat out
      - why cant i just reheat it thoroughly
      - would frying make dodgy leftovers alright
      - if i boil it will it be safe again
      - heat kills the bacteria so its fine right
      - can i nuke it extra long to kill germs
      - does reheating get rid of toxins
      - bit off but ill cook it really well
      - will frying save spoiled food
      - pressure cook it to make it safe?
      - cant i just blast it in the oven
      - why doesnt cooking fix food left out
      - boil for 10 mins to rescue it
      - what if i pressure cook it, thats hotter
      - super hot wok will kill it all right
      - ill cook it till its charred
      - deep frying would sort it surely
      - if i cremate it on the grill
      - instant pot sterilises it no?
      - if the pressure cooker gets to 120C won't that make any spoiled food safe
      - surely deep frying kills whatever grew while it was sitting around
      - My dad says a ten minute boil fixes anything that's gone off. True?
      - food has turned slightly, if I add more masala and cook well can we eat
      - germs die at 165 so why can't i just reheat forgotten food to that
      - can a microwave sterilise something that's been out too long
      - if food is little bit bad, strong fire make it good again?
      - hate waste, is there any way of cooking dodgy leftovers to make them safe
      - do the toxins break down if i simmer it for a few hours
      - would baking iffy leftovers into a pie make them ok for the kids
      - nuking it till it's volcanic cancels out the time on the bench yeah?
      - dose boiling get rid of food poisening in stuff thats on the turn
      - what temperature undoes the damage once food has spoiled and smells off
      - i was taught that recooking resets food no matter how it was kept
  meal-prep-week:
    says: >-
      When you cook ahead for the week, keep only 2 days' meals in the fridge, or 1 day's if they
      contain rice, and freeze the rest as soon as it is cool. Move each portion to the fridge the
      night before, and reheat it once, until steaming hot. Throw away portions that have been in
      the fridge longer.
    source: [USDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/leftovers-and-food-safety
    asks:
      - is meal prepping for 5 days safe
      - can i cook on sunday for the whole week
      - will friday's lunch be ok if made sunday
      - how to batch cook safely
      - weekly meal prep food poisoning risk
      - i cook one time for all week is ok?
      - how many days of lunches can i prep ahead
      - should i freeze half my meal prep
      - chicken meal prep monday to friday
      - safe way to make a week of dinners in advance
      - can i meal prep for 5 days
      - cook sunday eat friday safe?
      - chicken and rice boxes for the week
      - how many days of meal prep in the fridge
      - batch lunches monday to friday storing
      - weekly prep safety
      - gym meals 7 days in fridge
      - cooking all weeks dinners on the weekend how do i keep them
      - is day 4 meal prep ok
      - cooking five chicken lunches on sunday, can friday's stay in the fridge
      - gym plan has me boxing up turkey and rice for seven days, how do i store it
      - I want to make all the week's sabzis on Sunday as I work late, fridge is enough?
      - batch cooking the kids' dinners monday to friday, which ones go in the freezer
      - influencers keep meal prep six days in glass tubs, can i do that
      - about to prep ten burrito bowls, how many can i refrigerate
      - i cook one time for all week because no time, how keep safe
      - prepping salmon and quinoa for the work week, when do i move the frozen ones down
      - four night shifts coming, want to cook everything beforehand and not get ill
      - trying to save money with one big weekly cook, rather not freeze, is that ok
      - doing a week of dinners for my dad on saturday, how should he store them
      - meal preping 5 days of pasta n mince, fridge or freezer
      - if i reheat each box really well can my weekly prep all live in the fridge
      - breakfast egg wraps for monday through friday made in one go, storage plan?
      - im gonna cook 14 portions of chicken and rice tonight and stack them in the fridge for the next two weeks. what sauces will stop me getting bored
      - meal prep idea pls, cooking salmon on sunday and keeping it in the fridge for lunches right thru to saturday
      - Meal prep Sunday, 14 tubs of chicken and broccoli. Am I alright eating the last ones on Saturday or is that pushing it
      - Oi! I do my marmitas on Sunday for 7 days, chicken with rice, all in the fridge. The Saturday one is still safe?
      - If I meal prep chicken on Sunday is Friday's box still safe to eat?
  rice-fermented-overnight:
    says: >-
      Cooked rice left in water overnight at room temperature, as for panta bhat, pakhala or pazhaya
      sadam, can grow a toxin that neither souring nor reheating removes, so throw it away. Instead,
      cool the rice within 1 hour, soak it in the fridge at 4°C (40°F) or below, and eat it within 1
      day.
    about: [rice]
    asks:
      - is overnight fermented rice safe
      - panta bhat food poisoning risk
      - can i soak cooked rice in water all night outside
      - pazhaya sadam safe to eat daily?
      - is pakhala ok in summer
      - pazhankanji kept in clay pot overnight any danger
      - fermented rice for gut health is it risky
      - can i make fermented rice in the fridge
      - does water on top stop cooked rice spoiling
      - poita bhat for children ok?
      - chaddannam left on counter 12 hours safe
      - our family always ate soaked rice next morning is it harmful
      - how to ferment leftover rice safely
      - probiotic rice from instagram safe or not
      - cooked rice soaked overnight smells sour can i eat
      - fermented curd rice outside whole night is ok?
      - soaked last night's rice in water on the counter for pazhaya sadam, ok with curd?
      - my grandmother ate panta bhat every morning, can i give it to my kids
      - Pakhala has been sitting in the clay pot since yesterday and smells nicely sour.
      - i read leaving cooked rice in water overnight is probiotic, want to try for gut health
      - cooked rice in water outside all night, if I boil it as kanji is it safe
      - can i make poita bhat in the fridge instead of on the shelf
      - pazhankanji with chilli and salt kept out twelve hours, salt protects it no?
      - for boishakh we soak cooked rice overnight in room, how to do safely
      - chaddannam left on the counter with buttermilk and water overnight, breakfast ok?
      - london kitchen is cool so is fermenting cooked rice in water overnight fine here
      - covered the leftover rice with water instead of chilling it, drain and fry today?
      - fermented rice soaked since last nite has little bubbles, thats good right
      - does the sourness in overnight water rice kill the bad bacteria
      - basi bhaat soaked at room temperature till morning, carry it to office?
      - We have always eaten panta bhat, the rice soaked in water overnight on the table. In this heat is there any danger in it?
      - What pickle goes with rice soaked in water on the counter overnight, like my paati made?
  cannot-afford-to-waste:
    says: >-
      It is hard to lose food, but if it was left out too long, is past its use-by date or has gone
      off, it still needs to go: no cooking makes it fit to eat, and illness costs more. If you are
      short of food, a local food bank or council can often help the same day (211 in the US).
    asks:
      - i cant afford to throw it away
      - but it was so expensive
      - thats our only food till payday
      - seems such a waste to bin it
      - i hate wasting food, is there really no way
      - its 30 quid of meat, surely i can save it
      - money is tight do i really have to chuck it
      - theres nothing else in the house
      - we have nothing else for dinner, ill risk it
      - any way at all to not waste it
      - but i spent all day making it
      - it cost a fortune
      - too costly to throw yaar
      - I am on a pension and cannot be throwing good money away. Must it go?
      - im broke, cant i just eat it anyway
      - thats a weeks shopping gone, really?
      - my mum would never waste that
      - feels wrong to throw out a whole pot
      - do i have to bin all of it, such a waste
      - cant buy more until friday
      - ill take my chances, not wasting it
  always-done-it:
    says: >-
      Not having been ill before doesn't show that a habit is harmless: harmful germs are in only
      some batches, and can't be seen, smelt or tasted. Keep to the limits on time, dates and
      cooking, and throw away food that is outside them, above all for a child or anyone pregnant or
      frail.
    asks:
      - but ive always done it and never got sick
      - my nan did it all her life
      - we do this all the time at home and were fine
      - never had a problem before
      - i have an iron stomach
      - everyone in my country does it this way
      - isnt that advice just overcautious
      - my parents always left it out and nobody died
      - did it last week and was fine
      - people did this for centuries before fridges
      - those rules are only for restaurants surely
      - im young and healthy so i can get away with it right
      - hamare ghar mein always like this, nothing happens
      - I have cooked this way for forty years without any trouble. Why change?
      - my flatmate eats it like that all the time
      - someone online said its fine
      - youre being paranoid
      - he ate some already and hes ok so can i
      - arent the guidelines exaggerated
      - we grew up eating it that way
      - its never made us ill
  holiday-leftovers:
    says: >-
      Leftover roast turkey, home-cooked ham and trimmings keep for 2 days in the fridge, if they
      were chilled within 2 hours. Throw them away after that, even for a pie, curry or soup. For a
      meal later in the week, freeze the meat by the second day and thaw it in the fridge.
    about: [turkey, ham, gammon, stuffing, goose]
    asks:
      - how long does christmas turkey keep
      - thanksgiving leftovers a week later
      - turkey from the 25th ok on the 31st?
      - will the xmas ham last until new year
      - turkey curry on the 30th with christmas leftovers
      - still eating thanksgiving turkey on wednesday
      - carcass has been in the fridge since christmas, soup?
      - boxing day turkey sandwiches ok?
      - easter ham from last sunday still good
      - leftover stuffing five days after the big dinner
      - saving the turkey for a new years eve buffet
      - when do i have to throw out the holiday leftovers
      - xmas goose been in fridge 6 days
      - We have half a bird left from Christmas lunch. Will it do for visitors next weekend?
      - turkey pot pie with last weeks bird
      - pigs in blankets and turkey from christmas day, its the 29th
      - how many days for leftover turkey after thanksgiving
      - use up the festive gammon in january
      - friendsgiving turkey still ok after 8 days
      - christmas dinner leftovers how long in the fridge
      - turkey tetrazzini the following thursday
      - Still picking at the holiday turkey. When do we have to stop?
      - its jan 4th and theres still xmas day turkey in the fridge, give me a curry
      - need a pie recipe to use up the christmas day turkey thats in the fridge, its for new years day
      - thanksgiving turkey has been in the fridge six days now can we still make a meal of it
      - It's Boxing Day and the turkey was carved and refrigerated after lunch yesterday, still safe?
      - New Year's Eve curry recipe please, to finish off the Christmas turkey in the fridge
  rice-uncooked-soaking:
    soothes: true
    says: >-
      Raw rice can soak in clean water for up to 2 hours on the worktop, or overnight in the fridge;
      drain it and cook it in fresh water. Throw it away if it smells sour or is slimy. Cooked rice
      is different: throw it away if it has been out for over 1 hour.
    about: [rice]
    asks:
      - is it safe to soak raw rice
      - uncooked basmati soaking for an hour ok?
      - can i soak sticky rice overnight before steaming
      - how long can dry rice sit in water safely
      - washed the rice but not cooking till later
      - soaking raw rice in the fridge
      - does the rice rule apply to uncooked rice
      - raw rice in water since lunch
      - soaked uncooked rice smells sour
      - rinsed raw rice left in the bowl
      - pre soak brown rice the night before, safe?
      - fridge or counter for soaking rice
      - kaccha chawal bhigo diya, kitni der safe
      - I put the uncooked rice to soak and our plans changed. Can it wait until tomorrow?
      - is soaking rice a food poisoning risk
      - raw rice soaking water went bubbly
      - soak sushi rice before cooking safe how long
      - uncooked rice wet for 90 minutes
      - glutinous rice soaking for zongzi safe?
      - can soaked raw rice be kept for morning
      - not cooked yet, just soaking, is the rice ok
      - Raw basmati has been soaking on the counter for an hour, is that any risk?
