# Model-written. No expert has reviewed these.
kind: technique
answers:
  too-salty:
    says: >-
      The only real cure for a salty dish is to dilute it: add water or more of its unsalted
      ingredients, or swap some of the liquid for water. A raw potato does very little.
    tips:
      - Serve it with plain, unsalted rice.
      - A squeeze of lemon makes it taste less salty.
      - A little cream softens it.
    asks:
      - too salty
      - I put too much salt in the soup
      - how to fix oversalted stew
      - does a potato take out salt
      - gravy is way too salty
      - overdid the soy sauce
      - my curry have too much salt
      - lid fell off the salt into the bolognese
      - can I get salt out of a sauce
      - used too many stock cubes
      - oversalted the soup
      - too much namak in dal
      - does a potato take the salt out
      - gravy tastes like the sea
      - salted the bolognese twice
      - went overboard with soy sauce so salty
      - fix salty stew
      - lid came off the salt into the chilli
      - my egusi is salty like seawater and my in-laws are on the road
      - husband and I both salted the rajma, now it's inedible
      - the frijoles came out bien salados, party at six, what can I do
      - put too many Maggi cubes in the light soup, abeg help
      - I have been heavy-handed with the salt in a Lancashire hotpot. Any remedy?
      - doenjang jjigae so salty my kids keep drinking water, how to fix
      - ham hock made the pea soup taste like the Dead Sea
      - gumbo's way too salty y'all and the preacher's coming to dinner
      - curryed sausages to salty can i save them before tea
      - so I slipped with the fish sauce and the green curry's pure salt
      - Nan swears a spud will pull the salt out of my scouse, will it
      - adobo is sobrang alat, too much toyo, visitors coming soon
  too-spicy:
    says: >-
      To calm a dish that is too spicy, take out any pieces of chilli and spread the heat by adding
      more of the other ingredients, or serve smaller portions with something plain.
    tips:
      - Stir in a few spoons of yogurt or cream.
      - Coconut milk softens the heat well.
      - A squeeze of lime and a pinch of sugar take the edge off.
    asks:
      - curry is too spicy
      - how to tone down chilli
      - too hot for the kids, how do I make it milder
      - added too much cayenne
      - make a sauce less spicy
      - soup blows my head off
      - food too much chili how fix
      - overdid the black pepper
      - take the heat out of chili con carne
      - used hot paprika by mistake
      - curry too hot for the kids
      - put too much chilli in
      - tone down the heat
      - sambar is too much spicy
      - used scotch bonnet by mistake in the stew
      - how to make tacos meat milder
      - Ava says the pasta is burny can i fix the sauce
      - overdid the cayenne in the gumbo
      - pepper soup is so hot even my Nigerian uncle is sweating, how to calm it
      - the tinga picks too much for my little ones, I used whole can of chipotle
      - made chicken Chettinad for colleagues and it's like lava, how to reduce the chilli
      - My mother cannot tolerate heat and this jalfrezi is ferocious. What can be done?
      - tom yum too spicy for my farang boyfriend, how make it softer
      - Super Bowl chili could strip paint, need it milder by kickoff
      - overdid the berbere in the doro wat and the neighbours are coming
      - curry goat wicked hot, the scotch bonnet burst in the pot
      - tteokbokki way to spicey for my neice, any fix before she eats
      - um the laksa's blowing everyone's head off can I bring it down a bit
      - chakalaka has too much kick for ouma, how do I tame it
      - used Kashmiri amount of regular mirchi and the sabzi is fire
  too-sweet:
    says: >-
      If a dish is too sweet, dilute it with more of its unsweetened ingredients, and add a pinch of
      salt if it is savoury. Something sharp balances it best.
    tips:
      - Add lemon or lime juice a teaspoon at a time.
      - A splash of vinegar works in savoury sauces.
    asks:
      - sauce is too sweet
      - added too much sugar
      - how to cut sweetness
      - my curry tastes like dessert
      - carrot soup is sickly
      - overdid the honey in the stir fry
      - food is very sweet how fix
      - make frosting less sweet
      - balance a sugary pasta sauce
      - chilli came out sweet
      - pasta sauce is too sweet
      - put sugar in instead of salt and the stew is sweet
      - teriyaki is sickly
      - curry tastes like dessert
      - cut the sweetness
      - too much jaggery in the dal
      - overdid the honey in the dressing
      - pumpkin soup weirdly sugary how to balance
      - my butter chicken tastes like pudding and the lads are due at eight
      - bulgogi sauce came out like candy, too much pear and sugar
      - The mole is too dulce, I passed with the chocolate and raisins
      - heavy hand with the chutney and the bobotie mince is sickly
      - baked beans for the cookout are sweet as syrup, can I pull them back
      - My sweet and sour pork is all sweet. How should I correct it?
      - gur fell extra in the sambar, tastes like payasam now
      - apricot chicken is cloying, even the kids reckon it's like lollies
      - spag bol to sweet, tipped in loads of ketchup like an idiot
      - so I grabbed sweetened coconut milk and my curry's really sugary now
      - too much kecap manis in the semur, how to balance the sweet
      - parsnip soup for Boxing Day came out like melted ice cream, so sweet
  too-sour:
    says: >-
      If a dish is too sour, dilute it with more of its other ingredients and check the salt. Sharp
      tomato or vinegar flavours also mellow with 15 to 20 minutes of simmering.
    tips:
      - Add sugar half a teaspoon at a time.
      - A pinch of bicarbonate of soda cancels some of the acid.
    asks:
      - too much lemon
      - tomato sauce is too acidic
      - added too much vinegar
      - how to fix a sour curry
      - dressing is too sharp
      - soup too tangy
      - too much tamarind what i do
      - cut the acidity in marinara
      - overdid the lime juice
      - stewed rhubarb is too tart
      - tomato sauce really acidic
      - too much lemon in the soup
      - rasam too tangy
      - overdid the vinegar
      - adobo makes my face pucker
      - how to reduce sourness
      - too much tamarind
      - salsa is so tart from the lime
      - sinigang is so asim my eyes close, used two packets of mix
      - tomato stew for the jollof party is slapping, too sharp and sour
      - my salsa verde came out very ácida from the tomatillos
      - kadhi has become too khatti, curd was extra tangy, how to balance
      - The red cabbage for Christmas lunch is painfully vinegary. Can it be mellowed?
      - Sunday gravy has that harsh canned tomato tang, Nonna's coming over
      - squeezed three limes in the tom kha and it's like sucking a lemon
      - collards got a big glug of vinegar, now they make you wince
      - gooseberry compote so tart it takes the enamel off, what do I add
      - hot and sour soup is only sour, hand slipped with black vinegar
      - fish curry to sour, left the kokum in to long
      - okay the piccata sauce is crazy lemony and my date's here in twenty
  too-bitter:
    says: >-
      A pinch of salt softens bitterness, and so does diluting the dish. Take out any citrus peel or
      whole spices. If it comes from burnt garlic or spices, start that step again; if courgette or
      squash tastes very bitter, throw the dish away, as it can make you ill.
    tips:
      - Add sugar a pinch at a time.
    asks:
      - my sauce tastes bitter
      - how to get rid of bitterness
      - curry has a bitter aftertaste
      - burnt the garlic and it's acrid
      - too much turmeric
      - stew is bitter from the beer
      - soup taste bitter why
      - pesto came out bitter
      - fix bitter gravy
      - overdid the fenugreek
      - curry has a bitter taste
      - sauce tastes bitter after garlic went brown
      - zucchini soup is really bitter is it ok
      - too much methi now its kadwa
      - left lemon peel in the tagine and its harsh
      - get rid of bitterness
      - lauki sabzi very bitter can we eat
      - stout stew has a nasty bitter aftertaste
      - my mole tastes amargo, I think I toasted the chiles too far
      - Guinness pie filling has a harsh bitter edge, dad's birthday tea tonight
      - methi matar malai came out kadwa, guests coming, any remedy
      - simmered the whole lemon in my ghormeh sabzi too long and it's bitter
      - The garlic caught at the start and my whole sauce is now acrid.
      - olive oil went bitter in the blender and the pesto's horrible
  too-bland:
    says: >-
      Bland food most often needs salt: add a pinch, stir and taste, and repeat (but add none for
      babies). If it is watery, simmer it uncovered to concentrate it.
    tips:
      - A squeeze of lemon or a splash of vinegar brightens it.
      - Cook in a spoonful of tomato purée for depth.
      - Finish with fresh herbs.
    asks:
      - my soup is bland
      - tastes of nothing
      - how do I add more flavour
      - something's missing from this stew
      - curry tastes flat
      - why is my cooking so boring
      - food have no taste
      - make bolognese richer
      - gravy is tasteless
      - how to give a sauce more depth of flavor
      - soup tastes of nothing
      - its missing something
      - bland curry
      - how to give my stew more flavour
      - followed the recipe and the risotto is so boring
      - dal has no taste
      - chili is just meh
      - kids say the pasta sauce tastes like water
      - three hours on this Irish stew and it tastes like warm dishwater
      - my caldo de pollo has no sabor, my mother's is never so sad
      - chole looks perfect but tastes pheeka, what is it lacking
      - made groundnut soup for friends and it's just flat, no life in it
      - My leek and potato soup is decidedly insipid. How might I improve it?
      - crockpot chicken and noodles tastes like hospital food, family eats at six
      - congee has no taste at all, what can add to wake it up
      - savoury mince is dull as, how do I give it some oomph
      - cassarole tastes of nuthing even with all the veg in
      - so I've tasted these black beans five times and there's just something missing
      - my potjie is watery tasting and boring, everyone's round the fire already
      - cooking for my new girlfriend and the pasta sauce has zero personality
  too-greasy:
    says: >-
      To take the grease off a soup, stew or sauce, let it stand for 5 minutes and spoon the fat
      from the top, or blot it with kitchen paper. If there is time, chill it and lift off the solid
      layer.
    asks:
      - my stew is greasy
      - too much oil in the curry
      - how to skim fat off soup
      - layer of fat on my bolognese
      - gravy is oily
      - remove grease from chili
      - oil floating on top how remove
      - separate fat from meat juices
      - poured in too much oil
      - casserole is swimming in fat
      - oil floating on my curry
      - bolognese swimming in fat
      - skim fat how
      - orange slick on top of the chili
      - lamb stew is so fatty
      - too much oil in the gravy how to remove
      - greasy broth
      - get the grease off my casserole
      - oxtail has an inch of oil sitting on top and Sunday guests coming
      - my birria consomé is pure grease, how do I take some off
      - nihari has too much tari floating, papa won't eat so oily
      - palm oil is swimming on my ofe, how can I reduce it
      - The Lancashire hotpot gravy is dreadfully fatty. Is there a neat way to remove it?
      - didnt drain the ground beef and the sloppy joe mix is an oil slick
  too-garlicky:
    says: >-
      Too much garlic or onion mellows with cooking, so simmer the dish for 10 to 15 minutes more.
      For a cold dip or dressing, mix in more of everything else.
    tips:
      - Lemon juice and chopped parsley help to mask it.
    asks:
      - too much garlic
      - my hummus is too garlicky
      - how to tone down garlic
      - sauce tastes of raw garlic
      - used a whole bulb by mistake
      - onion flavour is overpowering
      - garlic taste very strong how fix
      - tzatziki burns from the garlic
      - overdid the garlic powder
      - too much raw onion in the salsa
      - hummus is way too garlicky
      - overdid the garlic
      - raw onion taste taking over the sauce
      - tzatziki could kill a vampire
      - put 8 cloves of garlic in the soup help
      - tone down garlic in pesto
      - too much ginger garlic paste only garlic taste coming
      - guac is all onion
      - my toum could clear a bus, can I calm the garlic before the barbecue
      - chimichurri has so much ajo it burns, asado is in an hour
      - thought a clove meant the whole head, the stew reeks of garlic
      - lahsun is overpowering in my dal, interview tomorrow also, how to reduce
      - The raw onion in my potato salad dressing is drowning everything else.
      - aioli for the prawns is way to garlicy for the oldies
  too-much-spice:
    says: >-
      If one herb or spice has taken over, lift out any whole pieces and spoon off what hasn't been
      stirred in. Then dilute the dish with more of its other ingredients, or make an unseasoned
      half batch and mix the two.
    tips:
      - A squeeze of lemon helps to balance it.
    asks:
      - added too much cumin
      - too much cinnamon in the stew
      - overdid the herbs
      - all I can taste is cloves
      - tipped in half the jar of oregano
      - rosemary is overpowering
      - i put many garam masala
      - too much nutmeg in the sauce
      - how to fix over seasoned food
      - ginger has taken over my soup
      - too much cumin
      - cinnamon lid fell off into the stew
      - all i can taste is rosemary
      - used tablespoon of oregano not teaspoon
      - extra garam masala fell in
      - overdid the nutmeg in the sauce
      - biryani tastes only of cloves
      - too much haldi how to fix
      - my pho broth tastes like licorice, too many star anise
      - apple butter is like chewing a Christmas candle, overdid the cloves
      - too much comino fell in the picadillo and it's all I taste
      - went mad with the allspice in my brown stew chicken, can I rescue it
      - elaichi has completely taken over the korma, tastes like perfume
      - toddler helped and shook half the mixed herbs in the cassarole
  burnt-bottom:
    says: >-
      If food has caught on the bottom, don't stir or scrape. Take it off the heat, ladle the
      unburnt part into a clean pan and taste it; if it tastes burnt right through, it can't be
      fixed. Carry on over lower heat, stirring often.
    tips:
      - A little smoked paprika can disguise a faint scorch.
    asks:
      - burnt the bottom of my stew
      - soup caught on the pan
      - how to get rid of a burnt taste
      - can I save scorched chili
      - curry stuck and burned underneath
      - sauce tastes smoky after I left it
      - food burn in bottom of pot, top is ok
      - forgot to stir and it's black at the base
      - scorched the milk sauce
      - rescue burnt bolognese
      - chilli caught on the bottom can i save it
      - soup tastes burnt
      - dal got burnt from below
      - went to do bath time and the stew stuck and scorched
      - get burnt taste out of curry
      - black bits coming up when i stir the bolognese
      - is the top still ok if the bottom of the pot burned
      - kheer catched and smells smoky
      - was on a work call and the rendang caught, there's a black layer underneath
      - my frijoles se pegaron, burnt below but the top looks fine
      - egusi has burnt under and I can smell it, party is by five
      - haleem stuck to the degchi and has a jala smell, can I save it
      - I neglected the Scotch broth and it has scorched. Should I stir it?
      - five gallons of Brunswick stew for the fundraiser and the bottom's scorched
      - pumpkin soup grabbed on the pot while I hung out the washing
      - jook burned at bottom, now little smoky taste, what to do
      - rice puddin caught on the pan and theres brown flakes in it
      - so the ragu's been on too high and the spoon's hitting crust down there
      - samp and beans burnt underneath while I was at the gate
      - feijoada for twelve stuck and burned on the base, is it all ruined
  chilli-hands:
    says: >-
      For hands burning from chilli, rub them with cooking oil for a minute, then wash well with
      washing-up liquid and cool water, and repeat. Don't touch eyes, contact lenses or children
      until it has gone. If it gets in an eye, rinse with water for 15 minutes and get medical
      advice if pain lasts.
    asks:
      - my hands are burning from chillies
      - how to get chilli off fingers
      - jalapeno hands
      - cut peppers and my skin stings
      - soap isn't shifting the chili burn
      - rubbed my eye after chopping chilli
      - finger is fire after cut chili
      - scotch bonnet under my nails
      - stop hot pepper burn on skin
      - should have worn gloves for the habaneros
      - fingers on fire after cutting jalapenos
      - chilli in my eye
      - hands burning from mirchi
      - soap isnt getting the chilli off my skin
      - chopped habaneros need to take my contacts out
      - cut chillies an hour ago still stinging can i pick up the baby
      - how to stop skin burn from hot peppers
      - seeded a kilo of poblanos for chiles rellenos and my fingers are throbbing
      - blended ata rodo with bare hands and they've been peppering me since
      - made green chilli achar, palms are burning like anything even after soap
      - mixed kimchi without gloves, now my hands feel on fire
      - I chopped bird's eyes for supper and then unwisely touched my eyelid.
      - canning jalapenos all afternoon and cant sleep for my stinging fingers
  mouth-burning:
    says: >-
      When a mouth is burning from chilli, stop eating and give it 10 to 15 minutes; water helps
      only for a moment. Swelling, a rash or trouble breathing is not chilli heat: treat it as an
      allergic reaction, and call emergency services for a swollen tongue or throat or any breathing
      trouble.
    tips:
      - Cold milk or yogurt soothes it best.
      - Plain rice helps.
    asks:
      - mouth on fire from chilli
      - what stops spicy burn
      - ate something too hot and spicy what do I drink
      - does water help with spice
      - bit into a chili
      - does milk help with spicy food
      - tongue burning from pepper
      - how to cool your mouth after curry
      - how long does chilli burn last
      - hot sauce is killing my mouth
      - mouth on fire
      - son bit a chilli and is crying
      - does milk help with spicy
      - water isnt helping my tongue after the vindaloo
      - ate hot wings how long til it stops
      - toddler licked the sriracha what do i give her
      - what to drink after too much mirchi
      - lips stinging after spicy noodles is it allergy or just heat
      - mate dared me to eat a ghost pepper wing and my tongue's in flames
      - bit a whole hari mirch in the pakora thinking it was a bean
      - me enchilé with the habanero salsa, what takes away the burn
      - Sichuan hotpot has set my mouth alight and iced water does nothing
      - The suya was far hotter than expected. What will soothe my mouth?
      - my teenager did the buldak noodle challenge and is panting, what should he drink
