# Herbs, aromatic leaves and edible flowers. Model-written.
aisle: produce
foods:
  herb: {also: [fresh herb, green herb, soft herb, herba]}
  basil: {also: [sweet basil, genovese basil, basilico, albahaca, kemangi, opal basil, bai horapa, basilic, manjericao, balanoy, selasih, horapa, krapow, bai krapow, kaprao, mujaaja], is: herb, photo: true}
  thai basil: {also: [holy basil, tulsi, lemon basil], is: basil}
  scent leaf: {also: [efirin, nchanwu, nchuanwu, african basil, clove basil, ntong, daidoya, efinrin, effirin, nchaanwu, arigbe, aramogbo, ebe-amwonkho, daddoya, akuko mesa, nunum, masep, ocimum, nchawu, nchuawu, ahuji, arimu, iko leaf, tanmotswangi, saint leaf, sent leaf], is: herb}
  parsley: {also: [flat-leaf parsley, italian parsley, curly parsley, parsely, perejil, persil, prezzemolo, continental parsley, petersilie, baqdounis, maadnous, maydanoz, pietruszka, patrunjel, salsinha, flatleaf], is: herb, photo: true}
  coriander: {also: [cilantro, coriander leaf, dhania, chinese parsley, kothmir, wansoy, dhaniya, kothamalli, kothimbir, hara dhania, cilantro leaf, koriander, corriander, dhaniya patta, coentro, cilanto, cillantro, daun ketumbar, kuzbarah, geshniz, phak chi, dhone pata, kothimeera, celantro, cilatro, ngo ri], is: herb, photo: true}
  coriander root: {also: [cilantro root], is: coriander}
  culantro: {also: [sawtooth coriander, recao, chadon beni, shado beni, shadow beni, shadon beni, bandhania, ngo gai, chardon beni, chandon beni, fitweed], is: herb}
  vietnamese coriander: {also: [rau ram, laksa leaf, vietnamese mint], is: herb}
  mint: {also: [spearmint, pudina, mint leaf, hierbabuena, nana mint, menta, podina, mentuccia, naana, nanaa, menthe, hortela, yerba buena, yerbabuena, pudhina, puthina, daun pudina, bai saranae], is: herb, photo: true}
  peppermint: {is: mint}
  dill: {also: [dill weed, dillweed, shepu, sowa, shibbet, shevid, shebet, dereotu, koper, ukrop, aneth, eneldo, sabbasige, shatapushpa], is: herb, photo: true}
  chive: {is: herb, photo: true}
  garlic chive: {also: [chinese chive, nira, kuchay], is: chive}
  rosemary: {is: herb, photo: true}
  thyme: {also: [tosign, tomillo, thym, kekik, tyme], is: herb, photo: true}
  lemon thyme: {is: thyme}
  sage: {is: herb, photo: true}
  oregano: {also: [origanum, mexican oregano, origan], is: herb, aisle: spices, photo: true}
  marjoram: {also: [majoran], is: herb, aisle: spices}
  tarragon: {also: [estragon], is: herb, photo: true}
  chervil: {is: herb}
  lovage: {is: herb, may: [celery]}
  summer savory: {also: [winter savory, savory leaf, dried savory, savory], is: herb, aisle: spices}
  bay leaf: {also: [bay, laurel, laurel leaf, bayleaf, dahon ng laurel, louro, alloro, lorbeer, defne, feuille de laurier, bayleave, waraq ghar], is: herb, aisle: spices, photo: true}
  indian bay leaf: {also: [tej patta, tejpat, malabathrum, tej pata, tejpata, tamalpatra, brinji leaf, biryani leaf, tez patta], is: herb, aisle: spices}
  salam leaf: {also: [daun salam, indonesian bay leaf], is: herb}
  curry leaf: {also: [kadi patta, kari patta, bhersunga patra, curry patta, kadhi patta, karivepaku, karuveppilai, meetha neem, karapincha, kariveppila, karibevu, daun kari, sweet neem], is: herb, photo: true}
  lime leaf: {also: [kaffir lime leaf, makrut lime leaf, makrut leaf, daun jeruk, bai makrut, keffir lime leaf, limau purut], is: herb}
  lemongrass: {also: [lemon grass, tanglad, sereh, serai, takrai, citronella, fever grass, tanglad leaf, tanlad, salai, gavati chaha, mchaichai, kooko oba, achara ehi], is: herb, photo: true}
  lemon balm: {is: herb}
  lemon verbena: {also: [verbena], is: herb}
  lemon myrtle: {is: herb}
  pandan: {also: [pandan leaf, screwpine, pandanus, rampe, daun pandan, bai toey, annapurna leaf, rambha leaf, la dua, screw pine], is: herb}
  shiso: {also: [perilla, perilla leaf, sesame leaf, kkaennip], is: herb}
  mitsuba: {is: herb}
  fenugreek leaf: {also: [methi, kasuri methi, kasoori methi, methi leaf, shanbalileh, kasturi methi, menthya], is: herb}
  fennel frond: {also: [fennel leaf], is: herb, has: [fennel]}
  epazote: {is: herb}
  hoja santa: {is: herb}
  huacatay: {also: [black mint], is: herb}
  avocado leaf: {is: herb}
  betel leaf: {also: [paan leaf, la lot], is: herb}
  uziza leaf: {also: [uziza, etinkeni, odusa leaf, oziza], is: herb}
  utazi: {also: [utazi leaf, arokeke, utasi, otazi], is: herb}
  atama leaf: {also: [atama, beletete, beletientien], is: herb}
  neem: {also: [neem leaf], is: herb}
  sorghum leaf: {also: [waakye leaf], is: herb}
  gesho: {is: herb}
  koseret: {also: [kosseret, kosoret, lippia], is: herb}
  besobela: {also: [beso bila, besobila, sacred basil, ethiopian basil], is: herb}
  rue: {also: [tena adam, tenadam, tena'adam, herb of grace], is: herb}
  hyssop: {is: herb}
  borage: {is: herb}
  angelica: {is: herb}
  mugwort: {also: [yomogi, wormwood], is: herb}
  woodruff: {is: herb}
  salad burnet: {also: [burnet], is: herb}
  sweet cicely: {is: herb}
  tansy: {is: herb}
  pennyroyal: {is: herb}
  catnip: {also: [catmint], is: herb}
  calamint: {also: [nepitella], is: herb}
  bee balm: {is: herb}
  costmary: {is: herb}
  papalo: {is: herb}
  chipilin: {is: herb}
  rice paddy herb: {also: [ngo om], is: herb}
  fish mint: {also: [houttuynia], is: herb}
  cuban oregano: {also: [indian borage, spanish thyme, mexican mint, karpooravalli, podina leaf, oregano brujo], is: herb}
  myrtle: {is: herb}
  turmeric leaf: {is: herb}
  guava leaf: {is: herb}
  fig leaf: {is: herb}
  blackcurrant leaf: {is: herb}
  cherry leaf: {is: herb}
  mango leaf: {is: herb}
  spruce tip: {also: [pine needle, douglas fir, fir tip], is: herb}
  scented geranium: {also: [rose geranium], is: herb}
  yarrow: {is: herb}
  alexanders: {is: herb, may: [celery]}
  marugbo: {is: herb}
  uda leaf: {is: herb}
  partminger: {also: [nigerian curry leaf], is: herb}
  wheatgrass: {also: [wheat grass], is: herb, may: [wheat, gluten]}
  bouquet garni: {is: herb, has: [thyme, bay leaf, parsley], may: [celery], aisle: spices}

  # Flowers
  edible flower: {also: [flower petal, viola, pansy, nasturtium, violet, marigold, calendula, dianthus, honeysuckle, begonia, peony], aisle: spices}
  lavender: {aisle: spices}
  rose petal: {also: [rosebud, rose bud, dried rose], aisle: spices}
  hibiscus: {also: [zobo leaf, zobo, roselle, flor de jamaica, bissap, karkade, dried sorrel, sobolo, zoborodo, folere, wonjo, karkadeh, jamaica flower, sorrel flower, sorrel petal, isapa, isapa pupa, karkanji, kerkede, agua de jamaica, gumamela, ishapa, rosela, yakwa, soborodo], aisle: spices, photo: true}
  elderflower: {also: [elder flower], aisle: spices}
  chamomile: {also: [camomile], aisle: spices}
  jasmine flower: {also: [jasmine blossom], aisle: spices}
  butterfly pea flower: {also: [butterfly pea], aisle: spices}
  lily bud: {also: [golden needle, lily flower, lily bulb], aisle: spices}
  osmanthus: {aisle: spices}
  orange blossom: {aisle: spices}
  cherry blossom: {also: [sakura], aisle: spices}
  chrysanthemum: {aisle: spices}
  linden flower: {also: [lime blossom], aisle: spices}
  cornflower: {aisle: spices}
  meadowsweet: {aisle: spices}
  clover: {aisle: spices}
  torch ginger: {also: [bunga kantan], aisle: spices}
  hop: {also: [hop pellet, fuggle, goldings, kent goldings, cascade hop, hallertau, hallertauer, saaz, citra, centennial hop, chinook hop, amarillo hop, tettnang, northern brewer, mosaic hop], aisle: spices}
  fireweed: {is: herb}
  wintergreen: {is: herb}
  ribwort: {is: herb}
  anise hyssop: {also: [agastache, aniseed myrtle], is: herb}
  ground elder: {is: herb, may: [celery]}
  garlic mustard: {also: [jack by the hedge], is: herb, may: [mustard]}
  comfrey: {also: [feverfew, horehound, echinacea, valerian, ground ivy, bog myrtle, sweet gale, eucalyptus], is: herb}
  ashwagandha: {also: [brahmi, shatavari, astragalus, dong quai, codonopsis], is: herb}
  paracress: {also: [jambu, buzz button], is: herb}
  jimbu: {is: herb, has: [chive]}
  rosella: {has: [hibiscus], aisle: spices}
  milk thistle: {also: [milk thistle seed, thistle, blessed thistle], is: herb}
  cannabis: {also: [marijuana, bhang], is: herb}
  kinkeliba: {also: [kinkiliba, buchu, honeybush, mountain tea, sideritis, lemon bush, zinziba], is: herb}
  alagaw: {also: [libas, alibangbang, batuan], is: herb}
