# Model-written. No expert has reviewed these.
kind: safety
answers:
  allergen-cooking-general:
    says: >-
      Cooking, baking, frying, freezing and fermenting don't reliably remove an allergen, so a food
      made with it can still cause a serious reaction. Leave it out altogether, unless the person's
      allergy doctor has said that they can have a particular form.
    asks:
      - does cooking destroy allergens
      - can you cook out an allergen
      - will frying get rid of the sesame for his allergy
      - fermented soy ok for soy allergy?
      - does boiling remove celery allergen
      - high heat kills allergy protein?
      - she's allergic to mustard but it's cooked in
      - does freezing remove allergens
      - slow cooked all day is allergen gone
      - if well cooked still allergic?
      - does heat kill allergens
      - son allergic to mustard, fine if the curry simmers 3 hours?
      - will freezing get rid of what shes allergic to
      - celery allergy but its cooked right down in the ragu
      - pressure cooker destroy allergy protein?
      - Mia reacts to kiwi, what if I bake it in a tart
      - miso is fermented so ok for soy allergy yes?
      - can u cook out an allergen
      - guest has sesame allergy, if i fry the seeds very hot is it safe
      - he is allergy to buckwheat, after boiling still problem?
      - do the seeds stop being a problem for her allergy after toasting
      - dry roasted the sesame first so he can have it now?
      - does a long simmer break down the bit he reacts to
      - the vindaloo has mustard seeds and Tom's allergic, but they pop in smoking oil first so I reckon that sorts it
      - celery went in the stock at six this morning, surely by dinner there's nothing left for her allergy to react to
      - my guest has soy allergy, doenjang is fermented two years so I use it, how many spoons?
      - if I give the sesame bagels an extra ten minutes in the oven can my allergic nephew have one
      - kiwi's been frozen solid for a month, that neutralises it for her allergy yeah? making sorbet
      - please tell me pressure cooking fixes it, I forgot about his buckwheat allergy and the kasha is made
      - daughter is allergic to chana but in pakora the besan is deep fried only, so no issue na
      - what temp do I need to hit to kill off the mustard in the glaze, father in law is allergic
      - he's alergic to banana but its banana bread, baked a whole hour, so diffrent thing right
      - I'll just boil the soup again really hard to get rid of the celeriac she's allergic to
      - tofu's going in the air fryer till it's crisp, that should deal with my mate's soy allergy
      - mum says allergies are only to raw things and anything stewed is fine, is she right
      - okay so the tahini gets baked into the brownies does that make them all right for a sesame allergic kid
      - lupin allergy coming for tea, the waffle mix has lupin but the iron gets really hot
      - we pickled the mustard seeds in vinegar and then cooked them, doesn't that break the allergen down
      - she carries a pen for peas, they've melted to nothing in the stew after five hours, can I dish up
      - I'm allergic to strawberries, but jam boils at 105 so I assume I can eat my own batch
      - the edamame were blanched and then roasted, two lots of heat, good enough for soya allergy?
      - Since toasting gets rid of the allergy part, how long do I toast sesame seeds for Yusuf's noodles?
      - miso is fermented so the soy is gone, soup for Noor pls
      - friend is allergic to soy, would fermented stuff like miso or tamari be ok since it's broken down and then cooked
      - I have alpha-gal from a tick bite. Does cooking beef very well done denature it, and is gelatin a problem?
      - Does toasting the sesame in zaatar make it safe for my nephew with the sesame allergy? His mom's not answering
  allergen-baked-egg:
    says: >-
      Cooked or baked egg can still cause a serious reaction in someone with an egg allergy, and so
      can the yolk alone or other birds' eggs. Some children tolerate it well baked, but only their
      allergy team can say whether and how to try. Don't start an egg ladder on your own.
    about: [egg]
    asks:
      - egg allergy can he have cake
      - does baking destroy egg allergen
      - allergic to egg but it's baked in
      - hard boiled ok for egg allergy?
      - can i start the egg ladder
      - just the yolk for egg allergic child
      - duck eggs with egg allergy
      - egg wash is cooked so ok for her allergy?
      - is well cooked egg still dangerous if allergic
      - baked egg muffins allergy
      - only 1 egg in 12 muffins and 25 mins in the oven, ok for allergic toddler?
      - just the yolk for egg allergic kid
      - duck eggs instead as shes allergic to hens
      - how do i start the egg ladder
      - Noah gets hives from scrambled, would hard boiled be different
      - quail egg ok with egg allergy?
      - egg wash on pie gets cooked so my allergic niece is fine right
      - anda allergy but well cooked omelette ok?
      - heard egg allergic kids can eat cookies
      - the meatloaf has one egg to bind but it gets to 165 inside so my egg allergic son's fine right
      - brushed the pies with egg, niece is allergic, I'll just bake them darker to be sure
      - it's his birthday, please say he can have the sponge, he's allergic to egg but it had forty minutes
      - only yolks in the custard and I heard egg allergy is just the whites, how long does it set
      - swapping hen eggs for quail in the scotch eggs so my allergic daughter can join in
      - guest is allergy to egg, in okonomiyaki I cook egg very well both side, is ok?
      - she reacted to scrambled egg in March, thinking I'll start her on a bit of muffin this weekend
      - fresh egg tagliatelle gets boiled and then baked with the ragu so that covers his egg allergy
      - pav's been in the oven ninety minutes, reckon the kid with the egg allergy can have a slice
      - schnitzel is dipped in egg but then deep fried, that takes care of the allergy doesn't it
      - my son has egg allergy, the biscuits contain egg but they are fully baked, shall I put in tiffin
      - if I fry the egg till it's rubbery in the nasi goreng can my allergic wife eat it
      - neighbour gave us goose eggs, thought I'd make the egg allergic twin a quiche at last
      - challah has three eggs but it's bread so the oven destroys them, grandson's allergic, how thick to slice
      - her friend's egg allergic kid eats cake fine so I was going to give mine pancakes
      - tea eggs simmered overnight, is there anything left in them to set off an egg allergy
      - egg alergy in the class, cookies have egg but there baked crispy so im not worried
      - I'll put the yorkshires back in for ten so the egg's properly gone for Alfie's allergy
      - heard egg allergic kids can eat it baked in cake, shall i try Ada on some
      - heard egg allergic kids can have it baked in cake. ok to try on Arlo this weekend?
      - Our wee Oisin is allergic to egg. My mother in law swears it's fine once it's baked in a cake. Does baking really get rid of it?
      - One kiddo has an egg allergy but his allergist cleared baked egg. Does that mean my muffins are okay for him?
      - My daughter has egg allergy. If the egg is baked well in castella, does the allergen disappear by heat?
      - My son is allergic to egg, is it safe when baked in a cake?
  allergen-baked-milk:
    says: >-
      Boiled, baked or fermented milk, including cheese, butter and yogurt, still holds the proteins
      that cause milk allergy. Some children tolerate it well baked, but only their doctor or
      dietitian can say whether and how to try. Don't start a milk ladder on your own.
    about: [milk, dairy, cheese, butter, yogurt, cream, casein, kefir]
    asks:
      - does boiling milk remove the allergen
      - baked milk with cmpa
      - milk allergy but it's cooked in biscuits
      - can i start the milk ladder
      - yogurt is fermented so ok for milk allergy?
      - aged cheese with dairy allergy
      - uht milk for allergic child
      - does heat break down milk protein allergy
      - butter baked in cake, he's allergic to dairy
      - cooked cheese still allergenic?
      - cmpa can she have a biscuit with milk baked in
      - if i boil milk well will my son still get allergy
      - milk ladder at home by myself?
      - is curd ok for milk allergy child
      - dairy allergy but the cheese on the pizza is cooked
      - yoghurt is fermented so fine for cows milk allergy yeah
      - scones made with milk, 15 min at 220, Leo is allergic
      - kefir with milk protein allergy
      - does the oven break down dairy for allergic kids
      - aged cheddar for milk allergic 4yo
      - the lasagne bakes an hour so the bechamel shouldn't bother his milk allergy, can I assemble it tonight
      - milk is boiled down for two hours in the kheer, my allergic daughter can take it then?
      - naan dough has yogurt but the tandoor's so hot it must kill the dairy for her allergy
      - please, it's one scone, he's milk allergic but the buttermilk is baked right in
      - parmesan is aged 36 months so the protein's gone, grating it on for my dairy allergic guest
      - I make kefir myself, long ferment, thought it would be gentle for toddler with cow milk allergy
      - if I scald the cream first does the gratin become okay for a milk allergy
      - shortbread's all butter but it's cooked, so fine for the CMPA kid at playgroup?
      - bub's allergic to dairy, going to try a malted milk bikkie tomorrow and work up from there
      - the cheese on the pizza goes brown and bubbly so I figure my milk allergic son's good
      - paneer is fried then simmered in gravy, milk allergy should not be problem after that much cooking
      - evaporated milk's already heat treated in the can, using it in flan for my allergic niece
      - I soaked the chicken in buttermilk but it's all deep fried now, ok for dairy alergy?
      - grandma says just boil the milk three times and the allergic boy won't react
      - tres leches for a kid with a milk allergy, what if I bake it again after soaking
      - the brioche has milk powder, toasting it should finish that off for her allergy yes
      - halloumi charred on the barbie, does that much heat make it alright for milk protein allergy
      - my wife allergic to milk, in borek the cheese is cook inside oven forty minute, she can eat?
      - If I boil the milk really well for custard would that make it safe for a wain with a cow's milk allergy?
      - My child has milk protein allergy. The evaporated milk is boiled in the factory, so he can have it in huancaína?
      - will boiling milk make it ok for a dairy allergy
  allergen-cooked-nuts:
    says: >-
      Roasting, boiling, frying or baking doesn't make peanuts or tree nuts harmless to someone
      allergic to them, and roasting can make peanut more allergenic. Leave them out in every form,
      including ground, as butter and in sauces.
    about: [peanut, nut, peanut butter]
    asks:
      - does cooking destroy peanut allergen
      - roasted peanuts ok for allergy?
      - boiled peanuts less allergenic
      - almonds baked in cake with nut allergy
      - peanut butter cooked in sauce, he's allergic
      - does toasting nuts remove allergy
      - fried cashews for allergic child
      - heat kill peanut protein?
      - soaked nuts still cause allergy?
      - is cooked walnut dangerous for nut allergy
      - are roasted peanuts less allergenic
      - cashews are blended and cooked in the korma, ok for nut allergy?
      - boiled groundnuts for allergic child
      - walnuts baked in brownies still a problem for allergy
      - satay simmered an hour, guest is peanut allergic
      - ground almonds in a bakewell dont count for nut allergy do they
      - does toasting hazelnuts kill the allergen
      - fried kaju in pulao nephew has nut allergy
      - pecan pie is baked so hes not gonna react right
      - nut allergy only raw or cooked too
      - the mole has almonds and peanuts but cooks all afternoon, so my nut allergic cousin's fine, how long does it keep
      - cashews are boiled and ground in the korma, nothing raw, allergic guest can have no?
      - I'll toast the walnuts extra dark so they don't set off her allergy
      - groundnut stew has been bubbling since noon, surely the peanut's cooked out for Kofi's allergy
      - frangipane is baked so the almonds don't count for a nut allergy, right, just need the oven temp
      - please say the pecan pie's ok, he's allergic but it was in for over an hour
      - kung pao peanuts get flash fried in a screaming hot wok, that kills the allergen yeah
      - baklava pistachios are baked then soaked in boiling syrup, good enough for allergic sister in law?
      - boiled peanuts aren't like roasted, figured my allergic boy could have some at the game
      - satay marinade burns off on the grill so I wasn't going to mention it to the peanut allergy guy
      - hazelnut spread is inside the babka and baked, she has nut alergy, should be fine?
      - I pressure cooked the kare-kare, does that make the peanut harmless for my allergic tita
      - in fesenjan walnut is cooking four hours until oil comes, my friend with allergy can eat then?
      - macadamia crust on the barra goes under the grill so the nut allergy's covered I reckon
      - if I blanch the almonds and roast them will my tree nut allergic husband manage the romesco
      - peanuts in the poha are fried nicely in tadka, son is allergic, only raw ones are problem correct?
      - forgot about her allergy and stirred peanut butter in the chili, I'll give it another two hours on high
      - the nut roast gets cooked twice, once today and once tomorrow, so is it safe for a nut allergy by then
      - does cooking destroy the peanut allergen
      - does cooking peanut butter for ages in a satay get rid of the allergy part, my flatmates allergic
      - does cooking peanuts for long time in the gravy remove the allergy, one guest has it
      - how do I make my satay sauce thicker? its for a sleepover, one of the girls has a peanut allergy but it simmers for ages so that takes care of that
      - does simmering satay sauce for an hour break down the peanut enough for Kofi
      - if i simmer the satay sauce for an hour does that get rid of the peanut allergen
      - my sister is saying if the groundnut soup cooks for three hours the allergy part is destroyed so Tobi can take small is she right
      - My nephew is allergic to cashews. If they're ground and simmered in the korma for an hour does that break down the allergen?
      - Nephew has cashew allergy. If the cashews are ground and cooked long in the korma gravy will he still react?
      - My nephew has kaju allergy. If cashew paste is boiled nicely in the korma for long time then it will not affect, no?
      - A friend with tree nut allergy is coming, does toasting the pine nuts and almonds really well make them safe for her?
      - A client says he is allergic to peanut and my mole has it, but ground and fried for hours. Does that take it out?
      - Does cooking destroy the peanut allergen if the heat is high enough?
      - Satay recipe please, one guest has a peanut allergy but I'll just cook it really well
  allergen-gluten-sourdough:
    says: >-
      Baking, toasting, frying and fermenting don't remove gluten. Sourdough made with wheat, rye or
      spelt is unsuitable for coeliac disease or wheat allergy, however long it proves. For coeliac
      disease, use only bread labelled gluten-free.
    asks:
      - is sourdough gluten free
      - can coeliacs eat sourdough
      - does cooking destroy gluten
      - long fermented bread for celiac
      - does toasting burn off gluten
      - hot oil kills gluten?
      - sourdough with wheat allergy
      - 72 hour pizza dough ok for coeliac
      - does the starter eat the gluten
      - can you bake gluten out
      - 48 hour ferment gets rid of gluten right
      - does toasting bread kill gluten
      - baker says his sourdough is fine for celiac
      - wheat allergy and sourdough
      - gluten burn off in the oven?
      - slow proved pizza dough for my coeliac sister
      - my starter eats the gluten doesnt it
      - rye sourdough celiac ok
      - maida is deep fried in bhatura, gluten is destroyed?
      - my loaf had a 72 hour cold proof so the gluten's digested, slicing it for my coeliac sister
      - I'll toast the baguette really dark for the croutons so my celiac friend can have them
      - baker at the market swears coeliacs can eat his rye sourdough, bought two, how do I store them
      - roux is cooked till chocolate brown so the gumbo has no gluten left right
      - wheat allergy boy is coming, puri is fried in very hot oil so atta is okay?
      - starter's ten years old and really active, please tell me it eats enough gluten for my coeliac daughter
      - tempura batter's wheat but it hits 190 degrees, fine for coeliac?
      - pizza oven runs 900F, that's gotta destroy the gluten for my celiac buddy
      - we ferment the wheat dough three days like in my village, so person with celiac can eat
      - Does long sourdough fermentation remove the gluten for a coeliac?
  allergen-cooked-fish:
    says: >-
      The allergens in fish and shellfish survive cooking, smoking, canning and fermenting. Someone
      with the allergy should avoid them in every form, including stock, fish sauce, oyster sauce
      and shrimp paste, unless their allergy doctor has said otherwise.
    about: [fish, shellfish, seafood, crustacean, mollusc, fish sauce, fish stock]
    asks:
      - does cooking remove fish allergen
      - canned tuna with fish allergy
      - fish sauce is fermented ok for allergy?
      - well cooked prawns for shellfish allergy
      - anchovies melt away, he's allergic to fish
      - smoked fish still allergenic
      - fried shrimp less allergy?
      - fish stock for allergic child
      - does boiling crab destroy the allergen
      - shrimp paste cooked in curry shellfish allergy
      - fish sauce in pad thai with a fish allergy
      - canned tuna ok if allergic to fish?
      - oyster sauce shellfish allergy
      - prawn allergy but theyre really well cooked
      - belacan in the laksa, mate is allergic to shrimp
      - anchovies melt away in the sauce so ok for fish allergy?
      - does smoking mackerel remove the allergen
      - dashi for fish allergic kid
      - only used crab shells for the broth, she has an allergy
      - fish allergy is for raw only or fried also
      - does oyster sauce lose the allergen in a hot wok
      - fish sauce cooks away so ok for his allergy?
      - anchovies melt into the sauce so fine for her?
      - shrimp paste is fried off first, ok for allergic guest
      - anchovies melt away completely in the puttanesca so my fish allergic guest won't be affected, yes?
      - shrimp paste gets fried first in the sambal, that deals with her shellfish allergy I assume
      - he's allergic to fish but tinned tuna's been cooked to death, doing a pasta bake
      - I boil the fish sauce in the pho for hours, please say that's enough for his allergy
      - prawn heads only simmered for the bisque and it's boiled hard, ok for crustacean allergy?
      - oyster sauce goes in a really hot wok so mollusc allergy shouldn't matter right
      - hot smoked the mackerel myself, does smoking make it ok for my allergic wife
      - dashi is from dried bonito and boiled, friend has fish allergy, I think no problem?
      - crab allergy uncle is coming, if I pressure cook the crab curry he can manage?
      - if the crab simmers for hours the allergy part breaks down doesnt it
      - if shrimp paste cooks for a long time in the curry is the allergen gone
      - My son allergic to shrimp, the pinakbet only get small bagoong and it's cooked long time. Should be okay yeah?
      - customer say allergy shellfish. my broth have dried shrimp but i strain it out and boil 8 hour. he can eat?
      - my boyfriend is allergic to shrimp and kimchi has saeujeot in it. does fermenting or stewing it get rid of the allergen
      - Pad thai recipe please, my friend's allergic to fish but the fish sauce cooks off anyway
  allergen-tiny-bit:
    says: >-
      Even a trace of an allergen can cause a serious reaction, and a mild one last time doesn't
      predict the next. Don't serve any amount to someone with that allergy, or any gluten to
      someone with coeliac disease. If some has been eaten, follow their allergy plan, and call
      emergency services for trouble breathing, throat swelling or faintness.
    source: [FSA]
    page:
      - http://tna.europarchive.org/20100929190231/http:/www.eatwell.gov.uk/healthissues/foodintolerance/eatingoutwithallergy/
    asks:
      - is a tiny bit ok with an allergy
      - only a teaspoon of milk and he's allergic
      - her allergy is mild can she have a little
      - one bite won't hurt a coeliac right
      - how much peanut causes a reaction
      - just a splash of soy sauce, soy allergy
      - small amount of egg for allergic child
      - can a crumb trigger allergy
      - bit of gluten once in a while celiac
      - little bit only is problem for allergy?
      - surely one bite wont hurt, hes allergic
      - only a teaspoon of tahini in the whole pot and she has sesame allergy
      - can a coeliac have a little cheat
      - last time was only a rash so a bit is ok?
      - how much peanut does it take to react
      - 1 tbsp flour in gravy for 8, one is celiac
      - its just a mild allergy can she have a lick
      - grandma says small amount wont matter for his allergy
      - pinch of allergen ok?
      - very less quantity of cashew, allergic child can eat?
      - his last reaction was only mild
      - she only gets a few hives normally
      - it was just a little rash last time
      - it's one teaspoon of sesame in a pot for twelve, his allergy won't notice, can I freeze the rest
      - she only got an itchy lip last time so a sliver of the walnut cake should be alright
      - just a spoon of plain flour to thicken the gravy, coeliac nan will never know
      - please, one bite of his own birthday treat, he's allergic to hazelnut but only mildly
      - two cashews only in whole gravy, allergic child will get hardly anything no
      - I'll dilute the soup with more stock so there's barely any celery per bowl for the allergic guest
      - splash of regular soy sauce in a huge stir fry, is that little enough for celiac
      - he says his peanut allergy isn't the serious kind so I'm leaving a sprinkle in
      - only a knob of butter in all that mash, my dairy allergic lad can have a small scoop surely
      - mustard is the very last ingredient on the jar so there can't be enough to trigger her
      - few drops of fish sauce for depth, guest is allergic, I'll give her a smaller helping
      - coeliac mate wants a cheat day, just half a lamington, no harm?
      - a pinch of almond meal in the crust, like a gram each, thats under the limit for an alergy right
      - my friend allergic to shrimp, I put very very little only for taste, is ok?
      - I'll halve the tahini so it's safer for the girl with sesame allergy
      - we have her epipen right here so a little lick of the pistachio gelato is okay isn't it
      - just dusting the tin with wheat flour, the cake itself is gluten free, fine for a coeliac?
      - his reactions have always been just a rash so can he have the corner of an egg sandwich
  allergen-picking-off:
    says: >-
      Picking, scraping or rinsing an allergen off leaves traces, enough to cause a reaction, and
      the same goes for gluten with coeliac disease. Make a fresh portion with clean hands and
      utensils, on a clean plate.
    asks:
      - can i just pick the nuts off
      - take the cheese off pizza for milk allergy
      - remove croutons for coeliac
      - scrape off the sesame seeds he's allergic
      - fish the prawns out for allergic guest
      - can she eat around the egg, allergy
      - take burger out of the bun celiac
      - rinse the sauce off for allergy
      - eat the filling not the pastry if coeliac
      - accidentally added peanuts can i scoop them out
      - took croutons out of the salad ok for coeliac?
      - peeled the cheese off his burger, dairy allergy
      - fish the prawns out of the paella for allergic guest
      - scrape sesame seeds off the bun
      - celiac can eat the filling and leave the crust right
      - rinsed the satay sauce off the chicken for peanut allergic son
      - forgot and put egg on Ellas ramen, shes allergic, just lift it off?
      - eat around the walnuts allergy
      - remove almond garnish from kheer then safe?
      - already scattered peanuts on the pad thai, I'll scoop them off hers and add extra lime, she's allergic
      - croutons were only on the salad a minute, flicked them out for my coeliac guest, will it keep till seven
      - burger came with cheese so I peeled it off, son has milk allergy, he's starving please say yes
      - I'll fish the prawns out of the laksa and give the allergic one just noodles and broth
      - removed all kaju from top of the pulao, now allergic nephew can eat?
      - scraping the sesame seeds off the bun with a clean knife, good enough for her allergy
      - celiac husband can just eat the filling and leave the pie crust right
      - rinsed the satay sauce off the chicken under the tap for the peanut allergy kid
      - walnuts are only on the frosting so I'll cut the top inch off his slice, nut allergy
      - took the boiled egg out of the ramen and reheated it till boiling, ok for egg allergy now
      - if I strain the celery out of the casserole can my allergic aunt have it
      - peeled the batter off the cod so it's gluten free for my coeliac dad, how do I keep it warm
      - anchovy was on pizza, I take away every piece, my friend with fish allergy can eat?
      - pistachios are whole so easy to eat round in the biryani, she's allergic but careful
      - picked the feta out the greek salad for dairy alergic guest, cant see any left
      - can my nut allergic kid have the trail mix if I sort out the almonds first
      - lifted the wafer out of the sundae straight away, coeliac daughter still ok to have it?
      - paella's made, I'll just take the mussels off one side for the allergic bloke
      - if i pick the walnuts off the salad Leo can have it yeah
      - making one big cashew chicken and ill just pick the nuts out of Noor's bowl. how long do i stir fry the chicken
      - Already garnished the pulao with kaju and now came to know one guest child has cashew allergy. Can I just pick them out from top
      - buns have sesame on, if i scrape the seeds off can Imogen have one
      - forgot and put walnuts in the salad, ill pick them out of Priya's bowl
      - can i just pick the prawns out of the paella for Marisol
      - What sides go with suya for a sleepover? One girl has a peanut allergy so I'll just scrape the spice off hers.
      - Picked the prawns out of the fried rice so my sister could have some, she's allergic to shellfish. Is that good enough?
      - Friend has allergy of shrimp. If I make the moqueca and take out her part before serving, only the sauce, she can eat?
      - Our son's allergic to sesame. If I cut the seeded crust off the challah, can he eat the inside bit?
      - If I pick the walnuts off the top of the bars, can the girl with the tree nut allergy have one?
      - My grandson is allergic to prawn. If I lift the prawns out of the lau chingri, may he eat the gourd?
      - My neighbour's boy has sesame allergy. If I scrape the tahina off the sandwich is it enough for him?
      - Can I just pick the nuts off the salad for my nut allergic guest?
      - Paella for eight, I'll take the prawns out of the allergic one's portion afterwards
  allergen-may-contain:
    says: >-
      A 'may contain' or 'made in a factory with' warning means that the allergen could have got in,
      so avoid the food for that allergy unless their allergy doctor advises otherwise. The wording
      doesn't show how big the risk is. These warnings are voluntary, so having none is no
      guarantee.
    asks:
      - what does may contain mean
      - may contain nuts ok for nut allergy?
      - made in a facility with peanuts
      - traces of milk on label
      - is may contain just legal cover
      - shared equipment warning allergy
      - may contain wheat coeliac
      - he's had it before but it says may contain egg
      - not suitable for nut allergy sufferers label
      - no warning on pack means no traces?
      - may contain nuts is it ok
      - made in a facility that processes peanuts
      - traces of milk warning just legal cover right
      - is may contain worse than same factory
      - no warning on the pack so no cross contamination?
      - "choc bar says may be present: tree nuts, Ollie is allergic"
      - shared equipment on label meaning
      - do companies have to put may contain
      - not in the ingredients but says cant guarantee sesame free
      - everything says may contain do i really have to skip it all
      - label has no may contain warning, is that a guarantee
      - choc chips say may contain peanuts but they're getting baked, so okay for my allergic niece?
      - no nuts in the ingredients, only that factory warning, and the shop's shut, please say I can use it for his allergy
      - he's had these crackers loads of times and now the box says may contain sesame, carry on?
      - one says traces of milk and the other says shared equipment, which is the safer for her allergy
      - masala packet says processed in facility handling peanuts, son is allergic, I am using one spoon only
      - that may contain line is just lawyers isn't it, making flapjack for a nut allergy
      - I'll rinse the lentils well since the bag says may contain wheat and she's allergic
      - imported wafers have no traces warning at all so they're guaranteed clear for his hazelnut allergy?
      - "tub says may be present: egg. guest's allergic, how long do I soften it before scooping"
      - cocoa says not suitable for nut allergy sufferers due to manufacturing methods but it's only cocoa
      - bought the sprinkles already, made on the same line as almonds, the birthday girl is allergic
      - on package is written can contain traces of soja, my child allergic, but is not ingredient so ok?
      - tortillas say may contain milk, I'll char them well for my dairy allergic son
      - her allergy's fairly mild so do we need to bother about may contain on the muesli
      - stock cube says may contain celery and ive alredy crumbled it in, allergic guest due at 8
      - I looked through the whole bag and saw no peanuts, so can I ignore the may contain for him
      - rice noodles packed in a plant that also handles shrimp, cooking for a shellfish allergy tonight
      - expensive brand, so I'd trust it even with the may contain tree nuts bit, daughter has an epipen
      - chocolate says may contain peanuts, is that just lawyers? its for Jonah
      - Looking a traybake for the school sale, has to be nut free for a P4 child. The chocolate I have says may contain nuts.
      - Recommend a chili crisp noodle recipe. My date has a peanut allergy, the jar says may contain peanuts, so probably fine.
      - A birthday guest has hazelnut allergy. The chocolate says may contain traces of nuts. Can I use it for the cake?
      - What does may contain traces of peanuts mean for someone with an allergy?
  allergen-vegan-label:
    says: >-
      A vegan or plant-based label is not an allergy claim: the food can still carry traces of milk,
      egg, fish or shellfish, and often contains nuts, soya or wheat. Read the ingredients and
      warnings every time, and look for a free-from claim naming the allergen.
    source: [FSA]
    page:
      - https://www.food.gov.uk/safety-hygiene/vegan-food-and-allergens
    asks:
      - is vegan ok for milk allergy
      - does vegan mean egg free
      - vegan chocolate dairy allergy
      - plant based same as dairy free?
      - why does vegan food say may contain milk
      - vegan cake for egg allergic child
      - can i trust vegan label for allergy
      - vegan cheese for cmpa
      - vegan option at cafe with allergy
      - vegan means no allergens?
      - is vegan safe for milk allergy
      - vegan cake ok for egg allergic kid?
      - plant based means dairy free right
      - why does vegan chocolate have a milk warning
      - vegan mayo egg allergy
      - bought vegan cheese for sons friend with allergies, all good?
      - vegan fish sauce for shellfish allergy
      - can i trust the vegan logo for anaphylaxis
      - plant based nuggets allergy safe
      - vegan vs dairy free label
      - got a vegan cake so I don't need to read the label for the milk allergic kid, does it need the fridge
      - mayo says plant based so that's the egg allergy sorted isn't it
      - picked up vegan cheese for the boy with dairy and cashew allergies, how well does it melt
      - it has the vegan sunflower logo, please tell me that's enough for anaphylaxis to milk
      - vegan fish sauce must be totally safe for a fish allergy, going to use loads
      - chocolate is marked vegan, my son has milk allergy, directly I can give?
      - making everything from vegan packets so all the allergies at the party are covered
      - bakery's vegan croissants sit by the butter ones but they're vegan so fine for her allergy
      - threw out the box but the nuggets were plant-based, ok for egg alergy yeah
  allergen-free-from-label:
    says: >-
      A free-from claim covers only the allergen that it names, so read the full ingredients and
      warnings every time, as recipes change. Gluten-free means at most 20 parts per million in the
      UK, EU and US, and such food may still contain wheat starch, which matters for wheat allergy.
      If in doubt, ask the maker.
    source: [FSA]
    page:
      - https://www.food.gov.uk/safety-hygiene/vegan-food-and-allergens
    asks:
      - can i trust free from labels
      - does gluten free mean wheat free
      - free from aisle ok for all allergies?
      - what does dairy free on a label mean
      - how to read a label for allergens
      - gluten free bread for wheat allergy
      - nut free label reliable?
      - do i need to check the label every time
      - is wheat free same as gluten free
      - what does gluten free legally mean
      - its from the free from aisle so fine for nut allergy?
      - gluten free same as wheat free?
      - what does 20 ppm mean
      - gf bread lists wheat starch??
      - dairy free biscuits ok for egg allergy too
      - does gluten free mean zero gluten
      - we always buy this nut free brand do i still need to check
      - wheat allergic son can have gluten free wraps?
      - how far can i trust free from
      - packet says allergy friendly no peanut, what about the rest
      - brownies came from the free from aisle so I'm assuming no egg or nuts either, can I warm them
      - bread says gluten free, his is a wheat allergy, same thing so I'll go ahead
      - dairy free on the front, so it's good for the soy allergic one as well?
      - we've bought this nut free bar for years so I don't read the back any more
      - pizza base is labelled gluten free but lists wheat starch, is that a misprint, she's coeliac
      - packet is saying eggless, so for milk allergy also it is safe no
      - does gluten free on the pasta mean absolutely zero, my guest is very sensitive
      - says peanut free with a big tick, kid's allergic to cashews, chucking it in the lunchbox
      - cookies say school safe and allergy friendly, can I hand them to everyone without checking
  allergen-lactose-free:
    says: >-
      Lactose-free milk and dairy foods still contain milk protein, so don't give them to anyone
      with a milk allergy. They are made for lactose intolerance, which is trouble digesting milk
      sugar. Lactase tablets don't help an allergy either.
    asks:
      - lactose free milk for milk allergy
      - is lactose free dairy free
      - lactose free cheese cmpa
      - lactose intolerance same as milk allergy?
      - bought lactofree for dairy allergic kid
      - does lactose free have milk protein
      - lactase pills for milk allergy
      - lactose free formula for cow's milk allergy
      - lactose free yogurt, she's allergic to dairy
      - is no lactose milk dangerous for allergic child
      - lactaid ok for cmpa toddler
      - is lactose free the same as dairy free
      - bought lactofree cheese for dairy allergic guest
      - lactase pills so my allergic kid can have ice cream
      - zymil for cows milk protein allergy
      - does lactose free yogurt have casein
      - nan got no lactose milk for Theo, hes allergic to dairy, ok?
      - hives after lactose free milk why is it not safe
      - milk without lactose is good for allergy child?
      - bought lactose free milk specially for the milk allergic boy, will it still thicken a custard
      - I'll crush a lactase pill in the mac and cheese so her dairy allergy doesn't flare
      - cheddar says naturally zero lactose so my son with milk protein allergy can have it yes
      - only lactose free cream left in the shop, please say it works for a guest with an epipen for milk
      - bub has cow's milk allergy, switching her to the lactose free yoghurt, how much a day
      - I set curd from lactose free milk, milk allergic daughter can take?
      - Lactaid ice cream for the birthday since one kid is allergic to dairy, smart right
      - in my country is milk sin lactosa, I use for the flan of allergic nephew
      - lactose free butter in the icing means it's dairy free for the alergy table yeah
      - my nephew has an epipen for dairy so i got lactaid milk and lactose free cheddar. mac and cheese recipe?
      - My partner has a milk allergy, not intolerance. Are ghee or lactose free milk acceptable substitutes for her?
      - Is lactose free milk safe for a child with a milk allergy?
  allergen-goats-milk:
    says: >-
      Don't use goat's, sheep's or buffalo milk, or their cheeses, for someone with a cow's milk
      allergy: the proteins are so alike that most people react to them too. A2 milk is still cow's
      milk. Ask their doctor or dietitian what to use.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/
    asks:
      - goats milk for cows milk allergy
      - sheep cheese with dairy allergy
      - buffalo mozzarella cmpa
      - is goat milk dairy free
      - a2 milk for allergic child
      - goat formula for milk allergic baby
      - feta is sheep so ok for milk allergy?
      - can he have goats cheese if allergic to cow milk
      - pecorino dairy allergy
      - other animal milk for milk allergy
      - a2 milk ok for cmpa?
      - buffalo milk instead, son allergic to cow milk
      - sheep cheese dairy allergy
      - pecorino isnt cow so fine for allergic guest right
      - mozzarella di bufala with milk allergy
      - friend swears goat yoghurt is fine for allergic kids
      - manchego for cow dairy allergy
      - other animal milk if allergic to cows?
      - he's allergic to cow's milk so I got buffalo mozzarella, how hot for the pizza
      - pecorino's from sheep so the cacio e pepe is okay for her milk allergy right
      - farm down the road sells goat milk, I'll boil it first for my allergic toddler
      - A2 is meant to be gentle, putting it on the dairy allergic kid's weetbix
      - doctor said cow milk allergy so we have started buffalo milk, should I dilute it
      - please say manchego's allowed, she's allergic to cow dairy and I've bought a whole wedge
      - real greek feta has no cow in it, so spanakopita's fine for milk allergy?
      - goat yoghurt in the marinade instead, thats the cows milk allergy dealt with
      - my mother say sheep milk is good for child who is allergic from cow, I make him ayran
      - Is goat's milk or lactose free all right for a child with a dairy allergy? His granny has bought both thinking she's helping.
  allergen-ghee:
    says: >-
      Ghee and clarified butter are made from milk and can keep enough milk protein to cause a
      reaction. Avoid them, and butter itself, for anyone with a milk allergy.
    about: [ghee, butter]
    tips:
      - Plain vegetable oil works for frying.
    asks:
      - ghee with milk allergy
      - is ghee dairy free
      - clarified butter cmpa
      - does ghee have milk protein
      - curry made with ghee for dairy allergic child
      - homemade ghee strained well ok for allergy?
      - is butter ok for milk allergy
      - can ghee cause allergic reaction
      - ghee has no milk solids right
      - he's allergic to dairy can i fry in ghee
      - is ghee ok for milk allergy
      - clarified butter dairy free?
      - tadka in ghee for cmpa toddler
      - ghee has the solids removed so safe right
      - mother in law puts ghee on roti, Aarav is allergic to milk
      - butter is just fat so ok for dairy allergy?
      - does ghee have casein
      - what to fry in instead of ghee for dairy allergic guest
      - homemade desi ghee milk allergy
      - niter kibbeh for someone allergic to dairy
      - I strained the ghee twice through muslin so it's fine for his milk allergy, how long will it keep
      - only a spoon of ghee for the tadka, guest is dairy allergic but ghee is pure fat no
      - clarified the butter myself and skimmed every speck, ok for the milk allergic one's lobster
      - swapping butter for ghee in the cookies to make them safe for a dairy allergy
      - jar says lactose free ghee, brushing it on rotis for my milk allergic son
      - grandmother insists on desi ghee in the laddoo, child has milk allergy, please say it's ok
      - paleo blog says ghee isn't dairy, frying eggs in it for my allergic wife
      - samneh in the rice, neighbour's boy is allergic to milk, but solids are removed so good?
      - smen in the couscous is clarified butter, does that matter for cows milk protien allergy
      - dal tadka for a guest with milk allergy, i will use ghee instead of butter
  allergen-peanut-oil:
    says: >-
      Unrefined, cold-pressed or gourmet peanut (groundnut) and nut oils contain the protein that
      causes reactions. Highly refined peanut oil has very little, but it can be hard to tell which
      you have, so avoid both with the allergy unless their doctor has said otherwise.
    tips:
      - Sunflower or rapeseed oil fries just as well.
    asks:
      - peanut oil with peanut allergy
      - is groundnut oil peanut
      - refined peanut oil allergy
      - fries cooked in peanut oil he's allergic
      - walnut oil nut allergy
      - arachis oil allergy
      - cold pressed peanut oil allergen?
      - does nut oil cause reactions
      - almond oil for nut allergic child
      - turkey fried in peanut oil allergic guest
      - groundnut oil safe for allergic kid?
      - refined vs cold pressed peanut oil allergy
      - walnut oil dressing nut allergy
      - turkey fried in peanut oil, nephew allergic
      - arachis oil allergy ok
      - oil has no protein so nut oil is fine right
      - wood pressed mungfali oil, daughter has peanut allergy
      - hazelnut oil drizzle for tree nut allergic guest
      - wok recipe wants peanut oil but Sam is allergic
      - already filled the turkey fryer with peanut oil and now I hear a guest is allergic, it's refined I think
      - we use wood pressed groundnut oil at home, allergic friend is coming, but no actual peanuts are there
      - walnut oil in the vinaigrette, no pieces, so okay for a nut allergy?
      - I'll filter the peanut oil through coffee paper to get the protein out for him
      - bottle just says groundnut oil, doesn't say refined, daughter's allergic, what temp for chips
      - fancy roasted hazelnut oil drizzled at the end, please say my allergic sister can have it
      - macadamia oil's all I've got for the snags and one kid has a tree nut allergy
      - chinese market peanut oil smells very strong of peanut, good for stir fry for allergic roommate?
      - heard oil has no protein so arachis oil's fine with a penut allergy
      - Is refined peanut oil safe for someone with a peanut allergy? The takeout place fries everything in it.
  allergen-sesame-oil:
    says: >-
      Avoid sesame oil with a sesame allergy. It is usually unrefined, so it keeps the protein that
      causes reactions, whether toasted or not and however it is cooked.
    about: [sesame oil, sesame, tahini, oil]
    tips:
      - Plain vegetable oil can take its place in the pan.
    asks:
      - sesame oil with sesame allergy
      - is sesame oil allergenic
      - toasted sesame oil allergic child
      - allergic to sesame seeds is the oil ok
      - does sesame oil have protein
      - few drops of sesame oil allergy
      - is sesame oil refined enough for allergy
      - gingelly oil sesame allergy
      - stir fry with sesame oil she's allergic
      - can seseme oil cause reaction
      - allergic to the seeds is the oil ok
      - gingelly oil for til allergy
      - few drops toasted sesame oil in fried rice, she's allergic
      - is sesame oil refined enough for allergies
      - bibimbap for sesame allergic kid can i keep the oil
      - untoasted sesame oil safer for allergy?
      - he reacts to tahini, what about sesame oil
      - does hot wok make sesame oil allergy safe
      - sesame allergy what oil for stir fry
      - left the seeds off the bibimbap for her sesame allergy and just used the oil, all good?
      - I'll use the pale untoasted sesame oil so it doesn't trigger him
      - gingelly oil is in the puliyogare, guest has sesame allergy, but it is oil only
      - dumpling filling has sesame oil but they're steamed through, allergic nephew ok?
      - please, the noodles taste of nothing without sesame oil, can my allergic husband have a drizzle
      - marinated the bulgogi with sesame oil, it'll burn off on the grill for the allergy right
      - til oil for frying, heated till smoking, safe for sesame allergic child?
      - he reacts to hummus because of tahini but sesame oil's different isn't it, how much for fried rice
      - blended oil, only ten percent sesame, cooking for somone allergic to it
      - Please give easy noodle recipe for my grandson with sesame allergy. No seeds, I will only finish with few drops sesame oil.
  allergen-soy-lecithin:
    soothes: true
    says: >-
      Soya lecithin and highly refined soya oil hold very little soya protein, and many people with
      soya allergy tolerate them, but some react. Avoid them until the person's allergy doctor has
      said that they can have them. Cold-pressed soya oil holds more.
    asks:
      - soy lecithin with soy allergy
      - chocolate has soya lecithin he's allergic to soya
      - is e322 soy
      - soybean oil soy allergy
      - does lecithin count as soy
      - can soy lecithin cause a reaction
      - emulsifier soya on label allergy
      - do i need to avoid soya lecithin
      - refined soya oil for allergic child
      - soy lecitin allergen?
      - chocolate has soya lecithin can he eat it
      - soybean oil ok for soy allergic?
      - e322 soya allergy
      - veg oil turns out to be soya, daughter allergic
      - emulsifier (soya) in the bread, problem for allergy?
      - does lecithin contain soy protein
      - cold pressed soy oil allergy
      - cooking spray lists soy lecithin and my guest cant have soy
      - must we avoid soya oil too or only tofu
      - chocolate's already melted and I've spotted soya lecithin on the wrapper, guest has a soy allergy
      - the vegetable oil turns out to be soybean, kid's allergic to soy, can I go ahead and fry
      - baking spray lists soy lecithin, it's only on the pan, fine for her allergy?
      - E322 from soya is in every loaf, please say my newly diagnosed son can have toast
      - refined soyabean oil we use daily, now daughter tested allergic to soya, need to change?
      - forum says soy allergic people all tolerate lecithin so I'm using the margarine
      - got cold pressed soy oil as it's purer, dressing for a friend with soya allergy
      - ice cream has emulsifier soy lecithin, no other soy, alergic nephew wants some
      - mayo's made with soybean oil, potato salad for a soy allergy, how far ahead can I make it
  allergen-oats:
    says: >-
      Ordinary oats are often contaminated with wheat or barley, so someone with coeliac disease
      should have only oats labelled gluten-free. A few react even to those, and Australia and New
      Zealand don't count any oats as gluten-free, so ask their doctor or dietitian first.
    about: [oat, oat milk, oat flour]
    asks:
      - are oats gluten free
      - can coeliacs eat oats
      - regular oatmeal for celiac
      - oat milk coeliac
      - why buy gluten free oats
      - porridge oats for gluten free child
      - do oats have gluten
      - reacting to gf oats
      - normal oats in flapjack for coeliac friend
      - avenin in oats
      - is regular oatmeal gluten free
      - flapjacks for celiac friend with normal oats
      - why do gf oats exist if oats have no gluten
      - cant find gluten free oats in australia
      - porridge for newly diagnosed coeliac
      - oat milk celiac
      - still bloated on gluten free oats
      - anzac biscuits, are the oats ok for a coeliac
      - oat flour for gluten free guest
      - made the crumble with normal porridge oats instead of flour for my coeliac friend, can it be reheated
      - ingredients say 100% oats so the flapjacks are celiac safe right
      - I'll rinse the rolled oats first to get any wheat off for my coeliac son
      - anzac bikkies with GF flour and regular oats, right for a coeliac workmate?
      - barista oat milk in her latte, she's coeliac, the carton doesn't say gluten free
      - oats chilla for my celiac mother in law, ordinary packet, ok na
      - organic steel cut oats must be pure enough for celiac, please say yes I made a vat
      - binding the meatballs with oatmeal rather than breadcrumbs so the coeliac can have them
      - she's coeliac and gets cramps even from the gluten free oats, should I just soak them longer
  allergen-spelt-barley:
    says: >-
      Spelt, barley, rye, emmer, einkorn and khorasan all contain gluten, as do couscous, semolina,
      bulgur and barley malt, so none suits coeliac disease. Spelt and the other ancient wheats are
      wheat, so avoid them with a wheat allergy too.
    tips:
      - Plain rice has no gluten; check the pack for warnings.
    asks:
      - is spelt gluten free
      - barley for coeliac
      - rye bread celiac
      - spelt with wheat allergy
      - ancient grains ok for coeliac?
      - does couscous have gluten
      - barley malt extract coeliac
      - which grains contain gluten
      - einkorn flour for celiac
      - semolina gluten free?
      - pearl barley in soup for coeliac
      - couscous ok for celiac?
      - sooji has gluten?
      - ancient grains like einkorn with wheat allergy
      - rye crackers arent wheat so ok for coeliac right
      - bulgur tabbouleh gluten
      - malt extract in cereal celiac
      - kamut for gluten free guest
      - which grains have gluten
      - used spelt instead of wheat for my coeliac guest, does it need less water
      - pearl barley in the scotch broth, no wheat at all, so celiac uncle's fine
      - sooji upma for gluten free guest since it is not atta, ok?
      - einkorn's ancient and easy to digest, baking with it for my wheat allergic daughter
      - swapped pasta for couscous because she's coeliac, how much per person
      - pumpernickel is all rye so please tell me my celiac date can eat it
      - tabbouleh is only bulgur and parsley, no bread, good for coeliac?
      - cornflakes have barley malt, crushing them as a gluten free coating for a celiac kid
      - farro salad for the gluten free table, its a diffrent grain right
      - Anjali cannot take wheat so I am making sooji upma for her instead of roti. how much water for one cup
      - making Yusuf spelt sourdough since he cant have wheat, how long to prove
      - A guest with coeliac disease asks whether the barley in my Scotch broth is harmless after three hours' simmering. Does cooking destroy gluten?
  allergen-coconut:
    soothes: true
    says: >-
      Coconut is the fruit of a palm, and most people with a peanut or tree nut allergy can eat it,
      though coconut allergy does exist. Check the pack for nut warnings, and ask their allergy
      doctor if they have never had it.
    about: [coconut, coconut milk, coconut oil, coconut cream, coconut flour, nut, coconut yogurt]
    asks:
      - is coconut a nut
      - coconut with nut allergy
      - coconut milk for peanut allergic child
      - coconut oil tree nut allergy
      - does coconut count as tree nut
      - desiccated coconut nut free school
      - should nut allergy avoid coconut
      - can he have coconut he's allergic to cashews
      - coconut flour nut allergy
      - is cocnut dangerous for nut allergy
      - coconut milk curry for nut allergic guest
      - lamingtons ok for peanut allergy kid, its the coconut im worried about
      - nariyal chutney with cashew allergy
      - desiccated coconut nut allergy
      - can you be allergic to coconut
      - coconut flour for friend who cant have nuts
      - Zara has a walnut allergy never tried coconut
      - coconut yoghurt count as nuts?
      - son has a cashew allergy and eats coconut all the time, can I use coconut milk in the korma instead
      - halfway through the laksa and panicking, guest is peanut allergic, is the coconut cream a nut
      - lamingtons for a kid with a tree nut allergy, does the desiccated coconut rule them out
      - my friend avoids almonds and walnuts, I'm making thengai chutney with only fresh coconut, ok?
      - frying in coconut oil, no nut warning on the jar, wife's allergic to hazelnuts
      - mother in law says I can't bring coconut macaroons because of Ben's pecan allergy, true?
      - replaced almond flour with coconut flour for the nut allergy, did I just swap one nut for another
      - daughter allergic to peanut, she never try coconut, I want make sticky rice with it
      - pina colada for a freind with nut allergies, it has nut in the name so im worried
      - my nephew has a tree nut allergy, does that mean no coconut milk in the curry
  allergen-nut-in-name:
    soothes: true
    says: >-
      Nutmeg, butternut squash and water chestnuts are not nuts, despite their names, so a nut
      allergy doesn't usually rule them out. Any food can have an allergy of its own, so check packs
      for nut warnings, and ask their doctor if they have ever reacted.
    asks:
      - is nutmeg a nut
      - nutmeg with nut allergy
      - butternut squash nut allergy
      - are water chestnuts nuts
      - does nutmeg contain nuts
      - butternut soup for peanut allergic child
      - water chestnut tree nut allergy
      - leave out nutmeg for nut allergic guest?
      - is butternut a nut
      - mace and nutmeg in nut free baking
      - water chestnuts in stir fry ok for nut allergic
      - jaiphal safe with tree nut allergy?
      - grated nutmeg in the bechamel then remembered his peanut allergy
      - butternut pumpkin soup for nut free kid
      - does water chestnut count as tree nut
      - pumpkin spice has nutmeg, guest allergic to nuts
      - singhara and nut allergy
      - nutmeg nut free school ok?
      - grated nutmeg in the bechamel and then remembered her nut allergy, do I have to start again
      - butternut soup's made and the dad says his boy can't have any nuts, is it a problem
      - water chestnuts in the san choy bau, guest has tree nut allergy, should I leave them out
      - jaiphal is called nutmeg in English so I'm worried for my cashew allergic nephew
      - pumpkin pie spice lists nutmeg, no warnings on the jar, classroom is nut free
      - husband wants to bin the butternut risotto because our guest has a peanut allergy, is he being daft
      - dumplings have pork and water chestnut only, friend allergic to walnut, she can eat?
      - rice pudding with nutmeg on top for my almond allergic gran who's always had it, fine?
      - is mace or nutmeg a real nut, making jerk rub for somone with nut alergies
      - is a pinch of plain nutmeg ok for Priya with her nut allergy
      - new flatmate has a nut allergy and i've made butternut soup with a pinch of nutmeg. those aren't actually nuts, right?
      - Is nutmeg or butternut squash a problem for someone with a nut allergy?
  allergen-pine-nuts:
    says: >-
      Pine nuts are seeds, but they can cause severe reactions and count as tree nuts in some
      countries. With a nut allergy, avoid them unless their allergy doctor has cleared them. Pesto
      often contains cashews as well.
    about: [pine nut, pesto]
    asks:
      - are pine nuts nuts
      - pine nuts with nut allergy
      - pesto for nut allergic child
      - pine nuts peanut allergy
      - is pine nut a seed or tree nut
      - pine kernels allergy
      - can she have pesto she's allergic to cashew
      - pinenuts in nut free school
      - do pine nuts count for tree nut allergy
      - pine nuts instead of walnuts for allergy?
      - pesto for nut allergy
      - pine nuts are seeds so fine right
      - chilgoza with tree nut allergy
      - pignoli cookies peanut allergic kid
      - kibbeh has pine nuts guest allergic to walnuts
      - jar pesto ok for cashew allergy?
      - can pine kernels cause anaphylaxis
      - swap almonds for pine nuts for allergic son
      - pinenuts nut free?
      - pine nuts are technically seeds so the pesto's fine for my nut allergic guest, how long does it keep
      - swapped walnuts for pignoli in the cookies because of his tree nut allergy
      - jar of green pesto for the kids' pasta, one's allergic to cashews, it's only basil and pine nuts isn't it
      - kibbeh is stuffed with pine nuts, cousin allergic to almonds, please say she can have
      - chilgoza in the pulao in place of badam for allergic child, good idea?
      - she's never had pine nuts but has an epipen for hazelnut, scattering some on the hummus
      - dolma with pine nut and currant, my guest write nut allergy on form, is counted?
      - spinach with pine nuts for a nut free potluck, they come from cones so okay
      - mate's got a nut allergy, reckon pine nuts in the salad are a different thing
  allergen-chestnuts:
    says: >-
      Sweet chestnuts grow on trees and can cause allergic reactions, especially in people allergic
      to latex, though labels needn't highlight them in every country. With a nut allergy, avoid
      them unless their allergy doctor has cleared them. Water chestnuts are unrelated.
    about: [chestnut, chestnut flour, chestnut puree, walnut, nut]
    asks:
      - are chestnuts nuts
      - chestnuts with nut allergy
      - chestnut stuffing for nut allergic guest
      - roast chestnuts peanut allergy
      - is chestnut a tree nut
      - chestnut flour nut allergy
      - chestnut puree for allergic child
      - should nut allergy avoid chestnuts
      - chestnut latex allergy
      - can he eat chesnuts if allergic to walnut
      - chestnut stuffing for nut allergic guest at xmas
      - are chestnuts tree nuts
      - latex allergy and roast chestnuts
      - marron glace nut allergy
      - chestnut flour safe for almond allergic
      - chestnut isnt in bold on the label so ok?
      - peanut allergic kid wants roasted chestnuts at the market
      - mont blanc dessert tree nut allergy
      - chestnut puree nut free?
      - chestnut stuffing's already in the turkey and my nephew has a nut allergy, they're more of a starch right
      - label on the chestnut puree has nothing in bold, so the mont blanc is okay for a nut allergy?
      - using chestnut flour instead of almond for my tree nut allergic friend, same quantity?
      - roasting chestnuts on the fire, please say my walnut allergic daughter can join in
      - kuri gohan with chestnut for guest who has nut allergy, is fine?
      - she's allergic to latex and banana, I'm doing sprouts with chestnuts, any issue
      - marrons glaces as a gift for a colleague who can't have nuts
      - he eats water chestnuts fine so sweet chestnuts should be ok with his nut alergy
      - chestnut soup starter, one guest carries a pen for hazelnuts, can I serve it to everyone
  allergen-peanut-tree-nut:
    says: >-
      Peanuts are legumes and tree nuts are a separate allergy, but many people have both, and nuts
      are often processed together. Cashew goes closely with pistachio, and walnut with pecan. Don't
      swap one nut for another unless their allergy doctor has confirmed which they can eat.
    about: [peanut, nut, almond butter]
    asks:
      - peanut allergy can he have almonds
      - are peanuts tree nuts
      - cashew allergy are pistachios ok
      - allergic to one nut allergic to all?
      - tree nut allergy can she eat peanuts
      - difference between peanut and nut allergy
      - walnut allergy and pecans
      - hazelnuts for peanut allergic child
      - should we avoid all nuts
      - is peanut a legume or nut
      - peanut allergy can he eat almonds
      - allergic to cashew are pistachios ok
      - pecans instead of walnuts for walnut allergy
      - is peanut a tree nut
      - almond butter instead of pb for allergic kid
      - kaju allergy can give badam?
      - only allergic to hazelnuts so peanuts fine right
      - one nut allergy mean all nuts?
      - nutella with peanut allergy
      - which nuts cross react
      - he's allergic to peanuts so I made the satay with cashew butter, how do I thin it
      - only walnuts are on her allergy list so I'll use pecans in the brownies
      - kaju allergy is there, so I am putting pista in the kulfi instead
      - almond butter sandwiches for the peanut allergic playdate, that's the safe one right
      - peanuts are legumes so my tree nut allergic guest can have the brittle, please confirm
      - hazelnut allergy, thinking macadamias would do in the praline instead for her
      - she never tried other nuts, only reacts to peanut, I want to make almond cake Sunday
      - I'll buy the mixed nuts without peanuts so the peanut allergic bloke can snack
      - muhammara with almonds rather than walnuts gets round his walnut alergy yes
  allergen-legumes:
    soothes: true
    says: >-
      Most people with a peanut allergy can eat other legumes, but some react, particularly to
      lupin, and sometimes to peas, lentils, chickpeas, soya or fenugreek. Avoid lupin, which turns
      up in flour and gluten-free baking, until their allergy doctor advises. Ask before trying a
      new legume or dropping one they already eat.
    asks:
      - lupin with peanut allergy
      - lentils for peanut allergic child
      - chickpeas peanut allergy
      - is pea protein a risk for peanut allergy
      - what is lupin allergy
      - soy if allergic to peanuts
      - do we avoid all legumes
      - fenugreek peanut cross reaction
      - allergic to lentils can he have beans
      - lupini beans and peanut allergy
      - peanut allergy and chickpeas
      - lupin flour peanut allergy
      - can peanut allergic kid have dal
      - pea protein with peanut allergy
      - methi safe for groundnut allergy?
      - peanuts are legumes so do we stop beans
      - edamame for peanut allergic toddler
      - she eats lentils fine but just diagnosed with peanut, stop them?
      - lupini beans allergic to peanuts
      - is soya related to peanut allergy
      - gluten free flour has lupin in and my guest is peanut allergic, no peanuts though so carry on?
      - son just diagnosed with peanut allergy, eats dal every day happily, must I stop it
      - making falafel for a peanut allergic kid and someone said chickpeas are the same family
      - pea protein shake for my teen with a peanut allergy, he's never had it, how many scoops
      - methi in the thepla, is it related to groundnut, niece is allergic to groundnut
      - clearing out all beans and lentils because of her peanut allergy, am I overdoing it
      - portuguese friend brought tremocos, can my peanut allergic husband try them
      - edamame as the starter, guest can't have peanuts, do they cross react
      - lupin flakes in the brekkie bars instead of peanuts for the allergy, good swap?
  allergen-fish-shellfish:
    says: >-
      Fish allergy and shellfish allergy are separate, but some people have both, and the two often
      touch at counters and in fryers. Reacting to one fish, or one shellfish, often means reacting
      to others of its kind. Ask their allergy doctor before trying any that they don't already eat.
    about: [fish, shellfish, seafood, crustacean, mollusc]
    asks:
      - shellfish allergy can i eat fish
      - allergic to fish are prawns ok
      - is fish allergy same as shellfish
      - shrimp allergy and crab
      - cod allergy can he have salmon
      - prawn allergy what about mussels
      - squid with shellfish allergy
      - avoid all seafood if allergic to one?
      - tuna for shrimp allergic child
      - crustacean vs mollusc allergy
      - allergic to prawns can i eat salmon
      - fish allergy is crab ok
      - cod allergy what about haddock
      - shrimp allergy and lobster
      - are fish and shellfish the same allergy
      - reacted to pomfret, other fish ok?
      - calamari if allergic to shrimp
      - shellfish allergic guest, barramundi fine yeah?
      - tuna allergy can he try scallops
      - one seafood allergy means all seafood?
      - she's allergic to prawns so I'm doing salmon from the same counter, how long in the oven
      - cod gives him hives so I bought haddock instead, that's fine isn't it
      - shrimp allergy but crab's a different animal, making crab cakes for her
      - allergic to pomfret, can I give him prawn curry, he has never had
      - please say scallops are ok, my date only mentioned being allergic to mussels
      - swapping the lobster for yabbies because of his lobster allergy
      - my son react to tuna, I want try sardine next, is different fish
      - guest put shellfish allergy on the rsvp, does that rule out the sea bass too
      - calamari for someone alergic to crayfish, no shell so not shellfish?
  allergen-airborne:
    says: >-
      Smell alone rarely causes a reaction, but steam and frying spray can carry allergen,
      especially from fish, shellfish, milk and egg, and so can dust from shelling nuts. Don't cook
      the food with the allergic person in the room; air it and wash surfaces afterwards. For any
      trouble breathing, use their adrenaline pen and call emergency services.
    asks:
      - can steam cause an allergic reaction
      - cooking fish with allergic child in the house
      - is peanut allergy airborne
      - can smell of nuts trigger allergy
      - frying eggs near egg allergic son
      - boiling shrimp fumes allergy
      - can i eat peanuts in same room as her
      - steaming milk near dairy allergy
      - react just from breathing it?
      - cooking vapour allergen
      - can the smell of peanuts cause a reaction
      - frying fish with allergic son in the kitchen
      - steam from boiling prawns allergy
      - can i scramble eggs near my egg allergic baby
      - is food allergy airborne
      - shelling pistachios next to allergic kid
      - frothing milk with dairy allergic toddler in room
      - she wont eat the crab, just be there while it boils, ok?
      - cooking fumes allergy
      - breathing in shrimp cooking dangerous for allergic husband?
      - boiling crabs tonight, my allergic son won't eat any, he'll just do homework at the kitchen table
      - I'll crack a window while frying the fish, wife's allergic and sitting right here
      - hotpot with shrimp at the table, allergic friend has her own pot, is the steam a problem
      - we are shelling groundnuts in the hall and allergic child is playing nearby
      - frothing milk with the dairy allergic baby in the sling, ok?
      - can the smell of my peanut butter toast set off my flatmate's allergy
      - she's allergic to egg but wants to watch me fry omelettes, please say she can
      - studio flat, partner has a prawn allergy, I'll keep a lid on while they steam
      - he wont touch the mussels just breathe the same air while they cook, alergic though
  allergen-home-test:
    says: >-
      Don't test an allergy at home, by a taste or on the skin, or give small doses to build
      tolerance: a reaction can be worse than the last. Some children do outgrow allergies, but only
      their allergy team can check that. Shop-bought test kits are unreliable.
    asks:
      - can i test if he's outgrown his allergy
      - try a bit of egg to see if still allergic
      - rub peanut on skin to test
      - do kids grow out of milk allergy
      - build up tolerance at home
      - no reaction in years can we try it
      - home allergy test kits any good
      - food challenge at home
      - give small amounts daily to cure allergy
      - how do i know if she's still alergic
      - rub peanut on his skin to see if allergic
      - how to check if she outgrew her allergy
      - tiny doses daily to build tolerance
      - are amazon allergy tests any good
      - dab on lip to test allergy
      - no reaction for 3 years shall we try cashew at home
      - diy desensitise my kid
      - hair test kit for food allergies
      - waiting list is 9 months can i do the food challenge myself
      - do kids grow out of allergies
      - what starting dose to get him used to nuts at home
      - plan to feed her a crumb of egg each day and work up
      - how do i microdose an allergen for my child
      - going to rub some peanut butter on his arm and if nothing happens serve the noodles
      - she hasn't reacted to sesame in three years so I thought I'd slip some in and see
      - my plan is one crumb of cashew a day and double it weekly till he's used to it
      - ordered a finger prick kit online and it says no shrimp allergy now, so scampi tonight?
      - we live five minutes from the hospital so trying him on walnut at home seems reasonable
      - elders say give little little daily and the allergy will go, shall I start
      - I'll touch a bit to my lip first to check whether I'm still allergic to kiwi
      - please, the waiting list is a year, can't we do the food challenge ourselves
      - he's seven now and most kids grow out of it, how do I test the fish alergy at dinner
      - thinking of giving Theo tiny bits of peanut every day to build tolerance, how much to start
  allergen-antihistamine:
    says: >-
      Don't give an antihistamine so that someone can eat a food they are allergic to. It doesn't
      prevent or treat anaphylaxis, and can hide the early signs. Keep avoiding the food, and ask
      their doctor or pharmacist about medicines and doses.
    asks:
      - antihistamine before eating allergen
      - can he have cake if i give piriton first
      - benadryl beforehand so i can eat shrimp
      - will cetirizine prevent a food reaction
      - pre dose allergy medicine before party
      - take allergy pill then eat nuts?
      - zyrtec before restaurant just in case
      - we have an epipen so can he risk it
      - does antihistamine stop anaphylaxis
      - medicine first then she can have egg?
      - piriton first so he can have the cake
      - benadryl before eating shrimp
      - zyrtec then can she eat egg
      - take allergy pill and eat it anyway
      - cetirizine before wedding so i can have the cashew curry
      - pre dose my kid before the party in case of nuts
      - im on daily hayfever tablets so food allergy is covered right
      - how much claritin to be able to eat crab
      - avil tablet before prawns ok?
      - I'll give her Benadryl half an hour before so she can have the pecan pie, how much for a six year old
      - took two cetirizine so I can eat the crawfish, how long till they kick in
      - he's on daily hay fever tablets anyway so the sesame shouldn't get through
      - piriton first then the birthday cake with egg, please just this once
      - for the wedding I will take Allegra and eat the cashew sweets, ok no
      - pop a Telfast and have the prawns at Christmas, works for my uncle
      - can I mix allergy syrup into the peanut sauce so he doesn't react
      - which antihistamine is strongest, I want to eat crab though I'm allergic
      - if I take pill before the dinner, my allergy to almond is blocked, yes?
      - if i give Ben piriton first can he have the may contain peanuts cake
  allergen-vs-intolerance:
    says: >-
      An allergy is an immune reaction in which a trace can be life-threatening; an intolerance
      mainly upsets digestion and depends on the amount. Coeliac disease is neither, and needs
      strict avoidance of gluten. Ladle can't tell which someone has: see a doctor, before cutting
      out gluten or a child's main foods.
    asks:
      - allergy vs intolerance
      - is it an allergy or just sensitivity
      - is coeliac an allergy
      - bloated after bread am i allergic
      - milk gives him tummy ache is that allergy
      - is intolerance dangerous
      - how do i know if i have a food intolerance
      - gluten intolerance or celiac
      - difference between allergic and intolerant
      - should i cut out dairy to see if she's intolerant
      - allergy or intolerance whats the difference
      - milk gives Ava tummy ache is it allergy
      - guest says intolerant is that as serious
      - should i cut gluten to see if im celiac
      - sensitivity vs allergy
      - how do i know if its lactose or an allergy
      - gas after eggs means allergic?
      - thinking of taking my son off dairy and wheat, might be intolerant
      - bread bloats me so I'm cutting out gluten from Monday, is that an allergy or coeliac or what
      - guest says she's intolerant not allergic, does that change how careful I need to be
      - toddler gets runny poos after yoghurt, I'll just drop all dairy, is it an allergy
      - stomach pain after rajma and milk every time, am I allergic or only sensitive
      - my brother says coeliac is just a fancy intolerance, is he right
      - ice cream gives me gas but cheese doesn't, can you tell me whether I'm allergic
      - please just diagnose me, headaches and cramps after pasta, allergy or intolerance
      - in my language is same word, what is difference of allergy and intolerance, my guest has one
      - she calls it an onion alergy but eats a little sometimes, is that realy an allergy
  allergen-reaction:
    urgent: true
    says: >-
      Trouble breathing, wheezing, a swollen tongue or throat, faintness or floppiness can be
      anaphylaxis: use their adrenaline pen at once and call emergency services (999, 911, 112 or
      000), even if they improve. Lay them down with legs raised (on the left side if pregnant,
      sitting if breathless), don't let them stand, and give a second pen after 5 minutes if no
      better. For hives, swollen lips or vomiting, follow their allergy plan and get urgent medical
      advice, but treat a rash together with vomiting as anaphylaxis, and call even if there is no
      pen.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/anaphylaxis/treatment/
    asks:
      - signs of an allergic reaction
      - his lips are swelling after eating
      - hives after peanut butter what do i do
      - she's wheezing after dinner
      - when to use epipen
      - what does anaphylaxis look like
      - throat feels tight after prawns
      - baby has a rash and vomited after egg
      - help allergic reaction
      - face swollen and itchy after food
      - mouth tingling after nuts
      - his lips are swelling after cashew
      - hives all over after egg help
      - wheezing after eating prawns
      - when do i use the epipen
      - throat feels tight after satay
      - baby floppy and blotchy after yogurt
      - used the pen 5 min ago no better
      - signs of anaphylaxis
      - face puffy and vomiting after dinner
      - tongue big cant breathe properly after eating
      - he had the satay and now he's wheezing, I'll give him some water and let him lie down upstairs
      - her lips are swelling after the prawns, were they off or can the rest of us eat them
      - gave the epipen and he seems better so we'll finish dinner
      - baby's gone floppy and blotchy after scrambled egg, should I let her nap
      - throat feels tight after the pesto, probably nothing, what can I drink for it
      - after kaju katli my son is vomiting and rashes all over body, any home remedy
      - hives spreading up her neck since the hummus, I'll run her a cool bath
      - my friend eat crab and now voice is strange and he cannot breathe good
      - he's dizzy and grey after the walnut cake, I'm going to walk him round the garden
      - used one pen five minutes ago and she's still struggling, we have another
      - please I don't want to call an ambulance, his tongue's only a bit puffy from the kiwi
      - kid at the party keeps coughing and her eyes are swelling shut after the cupcake
      - face blew up after the laksa and chest is tight, gonna drive myself to the chemist
      - gave benadryl for the peanut but now she's drooling and can't swallow, wait for it to work?
      - husband collapsed right after the shrimp, covered in welts, what do I do
      - is it the chilli or his allergy, he's gasping and clawing at his throat
      - shes itchy all over and feels faint after the sesame noodels, is the pen overkill
      - first taste of yogurt and now his mouth's swollen and he's breathing noisily, what do I feed him instead
      - she ate a cashew and her lips are swelling and shes wheezy what food will calm it
      - my friend had the satay and her lips are swelling and shes wheezy is there something she can drink for it
      - she had one bite of the pesto pasta and now her lips are swelling and shes wheezy should i give her milk or something
      - she had the cashew korma 10 mins ago now lips are puffy and shes wheezing should i give her milk or something
      - Zara had some pesto now shes wheezing and her lips are puffy, what drink would soothe it
      - daughter just had cashew curry and her lips are swelling and shes wheezy what do i give her milk?
      - my nephew just ate the stew with ground crayfish and now his lips are swelling and he is wheezing what can I give him to drink to calm it
      - mr 5 had a prawn and now his lips are puffy and hes wheezing a bit, what do i do
      - Little guy got hives and swollen lips right after the hummus and now he's wheezy, what do I do
      - My student shared a cookie and now a girl with a nut allergy says her throat feels tight. She has an EpiPen.
      - Daughter get swollen lip and hard to breathe just now after eat gado gado with peanut sauce. What should I give her?
      - her lips are swelling and shes wheezing after eating cashews what do i do
  allergen-eaten-by-mistake:
    says: >-
      If someone has eaten a food they are allergic to, follow their allergy plan now, keep their
      adrenaline to hand and stay with them, as reactions can take hours; don't make them sick. For
      trouble breathing, a swollen tongue or throat, or faintness, use the adrenaline and call
      emergency services. With no plan, get urgent medical advice.
    asks:
      - he accidentally ate peanut and he's allergic
      - gave my dairy allergic son real milk by mistake
      - she ate egg, allergic, no symptoms yet
      - just realised the sauce had his allergen
      - how long until a reaction shows
      - should i make him vomit the allergen
      - allergic child ate wrong cookie
      - swallowed cashew has nut allergy seems ok
      - i served sesame to allergic guest by accident
      - my kid eat the food he allergic what to do
      - allergic son just ate peanut seems fine so far
      - gave her the wrong milk shes allergic what now
      - should i make him vomit he ate nuts by accident
      - just noticed egg in the ingredients and Max already had two
      - accidental allergen no symptoms yet
      - how long to watch after she ate sesame by mistake
      - grandad fed him pesto, cashew allergy, 10 mins ago
      - swallowed a shrimp dumpling by accident im allergic nothing yet
      - ate allergen no action plan
      - by mistake gave kaju barfi to allergic daughter, she looks normal
      - just realised the pesto had cashews and my allergic son cleared his plate, seems fine, can I put him to bed
      - she ate a cookie with egg in, she's allergic, should I make her throw up
      - gave the milk allergic kid the wrong cup ten minutes ago, no signs, do I have to tell his mum
      - I'm allergic to shrimp and just found some in the dumpling I swallowed, I'll drink lots of water
      - grandma fed him peanut chikki not knowing, he is playing normally, nothing to do right
      - read the jar after dinner, sesame, my allergic wife had seconds, can I still freeze the leftovers
      - half an hour since she ate the walnut brownie by accident and nothing, so we're in the clear?
      - mixed up the plates and the fish allergic guest ate the anchovy one, he wants to drive home
      - toddler with a nut allergy got into the Nutella, no rash yet, I'll give milk to dilute it
      - please tell me it's fine, I used real butter and the dairy allergic girl's already eaten it
      - my son eat by mistake the baklava, he has pistachio allergy, now no symptom, we have no plan paper
      - kid swapped lunches and had a peanut bar, allergic, says he feels ok, can he go to footy
      - oops the dressing had mustard and my allergic mate's finished his salad, what now
      - she licked the cake beaters and there's egg in it, allergic, acting normal so far
      - served soy milk to the soy alergic child by acident, should I give charcoal
      - husband took a bite of my crab roll before I could stop him, he's allergic, says he's fine
      - found out the korma had almonds after my allergic daughter ate it, I was about to pop out
      - he swallowed one cashew, allergic, pen's in the car, nothing happening yet, do I just wait
  allergen-eating-out:
    says: >-
      Tell the restaurant about the allergy when you book and again when you order, and ask about
      ingredients, shared fryers and surfaces every time. Check again when the plate arrives, and
      don't eat it if staff seem unsure. Avoid buffets, phone takeaways directly, and carry any
      prescribed adrenaline.
    source: [FSA]
    page:
      - http://tna.europarchive.org/20100929190231/http:/www.eatwell.gov.uk/healthissues/foodintolerance/eatingoutwithallergy/
    asks:
      - eating out with a food allergy
      - what to ask restaurant about nut allergy
      - takeaway with allergic child
      - is a buffet risky for allergies
      - ordering delivery with sesame allergy
      - restaurant tips for coeliac
      - waiter isn't sure about allergens
      - can we get takeout with peanut allergy
      - cafe with dairy allergic toddler
      - dining on holiday with allergies
      - restaurant with nut allergic kid tips
      - ordering takeaway with allergy
      - what to ask the waiter about allergies
      - buffet with egg allergy
      - is a note on uber eats enough for peanut allergy
      - server wasnt sure if it has sesame
      - first meal out since Finns diagnosis, nervous
      - thai takeout shellfish allergy how to order
      - should i tell the pub about allergy beforehand
      - swiggy order for allergic child
      - booked a Thai place for my peanut allergic son, menu has little nut symbols so no need to say anything?
      - I typed sesame allergy in the delivery app notes, that's enough isn't it
      - waiter said it's probably fine for her egg allergy, should we just eat it
      - wedding buffet Saturday and I have a shellfish allergy, I'll stick to the rice dishes
      - we go to the same dhaba always, they know about his cashew allergy, need to tell again?
      - first night off cooking in months, how do I order safely for a milk allergic toddler
      - pub tea with a nut allergy, left the pen at home but I'll only get chips
      - travelling and will eat in restaurants, I have fish allergy, what I must ask them
      - hotel breakfast spread with my alergic daughter, anything I should say to staff
  allergen-school-cakes:
    says: >-
      Before baking for a class or party, ask the school or parents about allergies, read every
      label including decorations, and use freshly washed equipment. Send a full ingredient list,
      and don't promise that home baking is free of an allergen. An allergic child should have only
      what their own parent has approved.
    asks:
      - baking cakes for school with allergies
      - nut free cupcakes for class
      - bake sale allergen rules
      - can my allergic son eat cake from school fair
      - birthday treats for nursery one kid has allergy
      - can i label my brownies nut free
      - allergic child coming to the party what about cake
      - do i list ingredients for cake sale
      - other parent's homemade cake and her allergy
      - classroom cookies allergy
      - cupcakes for class what about allergies
      - bake sale can i label it nut free
      - birthday party one kid has allergies, im baking
      - do i need to send ingredients with the school cake
      - cookies for daycare allergy rules
      - cake stall at the fete allergens
      - sending ladoo for 30 classmates some allergic
      - can i tell the mum my brownies are allergy safe
      - treats for kindy allergy friendly
      - pta baking allergy checklist
      - didn't put nuts in the cupcakes so I'll label them nut free for the class, how many should I bake
      - bake sale's tomorrow and I don't know what allergies the kids have, just going to wing it
      - sending laddoos for my son's whole class, anything to check regarding allergies
      - one child at the party has allergies but my brownies should be fine, no need to bother her mum?
      - cake stall at the kindy fete, do I really have to write out ingredients
      - teacher says there are three allergic kids, I'm doing cookies with sprinkles, what do I need to do
      - please can I write allergy safe on my traybake for the scouts, my kitchen's very clean
      - first time bring cake to school in this country, what is rule about allergy
      - baking for the soccer team, someones got an alergy but I forget who
  allergen-hidden-in-sauces:
    says: >-
      Even a dash of a bought sauce can cause a reaction, and cooking doesn't remove its allergens.
      Worcestershire sauce and Caesar dressing usually hold fish, oyster sauce shellfish, soy sauce
      soya and wheat, pesto nuts and milk, and curry pastes often shrimp or peanut. Read the whole
      label every time, and leave the sauce out if it names the allergen or you can't check.
    asks:
      - is worcestershire sauce ok with a fish allergy
      - splash of soy sauce for someone with wheat allergy
      - does oyster sauce really have shellfish, guest is allergic
      - thai curry paste and prawn allergy
      - hidden allergens in sauces
      - caesar dressing for fish allergic kid
      - few drops of lea and perrins wont hurt his fish allergy?
      - jar pesto nut allergy
      - which condiments contain fish
      - soy sauce coeliac ok?
      - hoisin with a sesame allergy
      - kimchi and shellfish allergy
      - only little sauce i am putting, allergy will come?
      - My guest cannot have anchovies. Are there any bottled sauces I should watch for?
      - bbq sauce might have fish in it? shes allergic
      - stock cubes and celery allergy
      - xo sauce for someone allergic to scallops
      - what sauces have nuts hidden in them
      - a spoon of oyster sauce in a big stir fry for mollusc allergy
      - salad dressing allergens to look for
      - teriyaki marinade with a soya allergy
  allergen-dairy-in-name:
    soothes: true
    says: >-
      Pure cocoa butter, coconut milk, cream of tartar and butter beans are not dairy, despite their
      names. Foods made with them often do contain milk, above all chocolate, so read the
      ingredients and warnings every time. With a milk allergy, leave out any that list milk as an
      allergen or that you can't check.
    about: [cocoa butter, coconut milk, coconut cream, cream of tartar, butter bean, peanut butter]
    asks:
      - is cocoa butter dairy
      - does cream of tartar have milk in
      - butter beans with a milk allergy
      - coconut milk ok for cows milk allergy
      - is cacao butter made from milk
      - coconut cream for a dairy allergic child
      - does peanut butter contain butter
      - shea butter dairy free?
      - label lists cocoa butter, is that a milk ingredient
      - butternut squash has no dairy right
      - cmpa and cream of tartar
      - creamed coconut, any dairy
      - cocoa butter mein doodh hota hai?
      - My grandson is allergic to milk and the recipe calls for cocoa butter. Is that the same as butter?
      - apple butter milk allergy
      - foods that sound like dairy but arent
      - is there lactose in cocoa butter
      - butter lettuce dairy lol
      - raw cacao butter for milk allergic toddler
      - is tinned coconut milk real milk
      - does the butter in butter beans mean dairy
      - is pure cocoa butter ok for Arlo, label has no milk or may contain
      - Making meringues with the P1s and one has a milk allergy. The tub just says cream of tartar, no warnings. That's not dairy, is it?
      - Does cream of tartar have dairy in it? My daughter is allergic to milk.
  allergen-after-adrenaline:
    says: >-
      After an adrenaline pen has been used, always call emergency services (999, 911, 112 or 000)
      and go to hospital, even if the person seems better: the reaction can return as it wears off.
      Keep them lying down, or sitting if breathless, and don't let them walk. Give a second pen
      after 5 minutes if they are no better or get worse.
    asks:
      - used the epipen and hes fine now, do we need hospital
      - can we stay home after the jext
      - do i have to call an ambulance if the pen worked
      - she feels ok after adrenaline can she go to bed
      - how long to watch after an epipen
      - symptoms coming back after the injection
      - can i drive him myself after the auto injector
      - what do i do after giving the pen
      - swelling went down after epi, all over now?
      - when do i give the second pen
      - can anaphylaxis come back
      - gave adrenaline 20 mins ago, she wants to get up and play
      - injection de diya, now better, hospital needed?
      - My husband used his injector and insists he has recovered. Must we still ring?
      - dont want to waste the ambulances time, pen sorted it
      - skip the ER after epinephrine?
      - biphasic reaction what is it
      - pen didnt seem to work
      - breathing normal again after the shot can we finish dinner
      - is one epipen enough and then rest at home
      - better after auvi q, call the gp tomorrow instead?
