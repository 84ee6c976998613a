# Plain words, each with the ways that people type it. Model-written.
# A slip that is no English word is mended by code, and needs no entry.

# Contractions. The apostrophe is optional unless the word would be another without it.
i am: im
i have: ive
i would: id
i will: i'll
we are: we're
we have: weve
we would: we'd
we will: we'll
he is: hes
he had: he'd
she had: she'd
she is: shes
it is: its
they are: theyre
they have: theyve
you are: youre
you have: youve
you would: youd
that is: thats
there is: theres
who is: whos
what is: whats wats wots
how is: hows
nobody is: nobodys
wife is: wifes
husband is: husbands hubbys
mum is: mums moms
dad is: dads
partner is: partners
someone is: someones
let us: lets
can not: cant cannot carnt cannae canna
could not: couldnt
do not: dont dinnae
does not: doesnt dosent dosnt
did not: didnt
is not: isnt aint
are not: arent
was not: wasnt
were not: werent
have not: havent havnt
has not: hasnt
will not: wont
would not: wouldnt
should not: shouldnt
must not: mustnt

# Short forms
and: "& + / n"
with: w/ w wiv wth
without: w/o
you: u ya
your: ur
are: r
what: wat wot wht
some: sum
nothing: nowt nuthin nothin
something: smth sth smthn somethin summat sumthing sumthin
anything: owt anythin anyfing
please: pls plz plse pleeease
thanks: thx thanx ty cheers
because: cos coz cuz bc cus
though: tho
have: hav hv av
want to: wanna
going to: gonna
out of: outta
lots of: lotsa lotta
them: em
got to: gotta
give me: gimme
do not know: dunno idk
tonight: tonite
tomorrow: tmoro tmrw tmr tmw
about: abt bout
really: rly
right now: rn
at the moment: atm
monday: mondays
tuesday: tuesdays
wednesday: wednesdays wensday
thursday: thursdays
friday: fridays
saturday: saturdays
sunday: sundays
never mind: nvm
minutes: min mins minute minuts
hour: hr hrs hours
year: yr
years: yrs
favourite: fav fave favorite favourites favorites
flavour: flavor flavours flavors
neighbour: neighbor
neighbours: neighbors
savoury: savory
cosy: cozy
colour: color
birthday: bday
husband: hubby hubs
wife: wifey missus
mum: mom mam mummy mommy mumma
dad: daddy
kid: kiddo
kids: kiddos kiddies
breakfast: bfast brekkie brekky
dessert: desert
pudding: pud puds
desserts: deserts
recipe: recipie recipy recepie receipe resipe
recipes: recipies recs
gluten free: glutenfree
dairy free: df dairyfree
nut free: nutfree
dairy: diary
allergic: elergic ellergic alergik
allergy: elergy ellergy
tongue: tounge toung tung
coeliac: celiac coeliacs celiacs
epipen: epipens jext emerade auvi autoinjector
vegetarian: vegi vege
tomatoes: toms tomatos
potatoes: spuds taters tatties potatos
mushrooms: shrooms
chicken: chkn chix chook
cauliflower: cauli
broccoli: broc
avocado: avo avos
cucumber: cuke cukes
zucchini: zukes
parmesan: parm
mozzarella: mozz
sandwich: sarnie sarnies butty
bolognese: bol bolognaise
spaghetti: spag
chocolate: choc choccy
egg: eg eggg
soy: soyy
eggs: egs
peanut butter: pb
peanut: pnut
peanuts: pnuts

# Emoji. The "and" keeps neighbours from being read as one name.
apple and: 🍎 🍏
aubergine and: 🍆
avocado and: 🥑
bacon and: 🥓
bagel and: 🥯
banana and: 🍌
beans and: 🫘
beef and: 🥩 🐄 🐮
bell pepper and: 🫑
blueberry and: 🫐
bread and: 🍞 🥖
broccoli and: 🥦
burger and: 🍔
burrito and: 🌯
butter and: 🧈
cake and: 🎂 🍰
carrot and: 🥕
cheese and: 🧀
cherry and: 🍒
chestnut and: 🌰
chicken and: 🍗 🐔 🐓
chilli pepper and: 🌶
chocolate and: 🍫
coconut and: 🥥
cookies and: 🍪
crab and: 🦀
cucumber and: 🥒
cupcakes and: 🧁
curry and: 🍛
dumplings and: 🥟
egg and: 🥚 🍳
fish and: 🐟 🐠
garlic and: 🧄
ginger and: 🫚
grape and: 🍇
honey and: 🍯
ice cream and: 🍨 🍦
kiwi and: 🥝
lamb and: 🐑
lemon and: 🍋
lettuce and: 🥬
lobster and: 🦞
mango and: 🥭
meat and: 🍖
melon and: 🍈
milk and: 🥛
mushroom and: 🍄
noodles and: 🍜
olive and: 🫒
onion and: 🧅
orange and: 🍊
oyster and: 🦪
pancakes and: 🥞
pasta and: 🍝
peach and: 🍑
peanut and: 🥜
pear and: 🍐
peas and: 🫛
pie and: 🥧
pineapple and: 🍍
pizza and: 🍕
pork and: 🐖 🐷
potato and: 🥔
prawn and: 🦐 🍤
rice and: 🍚
salad and: 🥗
sandwich and: 🥪
soup and: 🍲
squid and: 🦑
strawberry and: 🍓
sushi and: 🍣
sweet potato and: 🍠
sweetcorn and: 🌽
tacos and: 🌮
tomato and: 🍅
waffles and: 🧇
watermelon and: 🍉
wheat and: 🌾
deadly: ☠
ambulance: 🚑
yuck: 🤮 🤢
nope: 👎
"no": 🚫 ❌ ⛔
# Or they would be taken for people, or mended to foods.
the shop: asda aldi
