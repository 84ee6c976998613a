# Herbs, aromatic leaves and edible flowers. Model-written.
aisle: produce
foods:
  herb: {also: [fresh herb, green herb, soft herb]}
  basil: {also: [sweet basil, genovese basil], is: herb, photo: true}
  thai basil: {also: [holy basil, tulsi, lemon basil], is: basil}
  scent leaf: {also: [efirin, nchanwu, nchuanwu, african basil, clove basil, ntong, daidoya], is: herb}
  parsley: {also: [flat-leaf parsley, italian parsley, curly parsley, parsely], is: herb, photo: true}
  coriander: {also: [cilantro, coriander leaf, dhania, chinese parsley, kothmir, wansoy, dhaniya], is: herb, photo: true}
  coriander root: {also: [cilantro root], is: coriander}
  culantro: {also: [sawtooth coriander, recao, chadon beni, shado beni], is: herb}
  vietnamese coriander: {also: [rau ram, laksa leaf, vietnamese mint], is: herb}
  mint: {also: [spearmint, pudina, mint leaf, hierbabuena], is: herb, photo: true}
  peppermint: {is: mint}
  dill: {also: [dill weed, dillweed], is: herb, photo: true}
  chive: {is: herb, photo: true}
  garlic chive: {also: [chinese chive, nira, kuchay], is: chive}
  rosemary: {is: herb, photo: true}
  thyme: {is: herb, photo: true}
  lemon thyme: {is: thyme}
  sage: {is: herb, photo: true}
  oregano: {also: [origanum, mexican oregano, origan], is: herb, aisle: spices, photo: true}
  marjoram: {also: [majoran], is: herb, aisle: spices}
  tarragon: {also: [estragon], is: herb, photo: true}
  chervil: {is: herb}
  lovage: {is: herb, may: [celery]}
  summer savory: {also: [winter savory, savory leaf, dried savory, savory], is: herb, aisle: spices}
  bay leaf: {also: [bay, laurel, laurel leaf, bayleaf], is: herb, aisle: spices, photo: true}
  indian bay leaf: {also: [tej patta, tejpat, malabathrum], is: herb, aisle: spices}
  salam leaf: {also: [daun salam], is: herb}
  curry leaf: {also: [kadi patta, kari patta, bhersunga patra], is: herb, photo: true}
  lime leaf: {also: [kaffir lime leaf, makrut lime leaf, makrut leaf], is: herb}
  lemongrass: {also: [lemon grass, tanglad, sereh], is: herb, photo: true}
  lemon balm: {is: herb}
  lemon verbena: {also: [verbena], is: herb}
  lemon myrtle: {is: herb}
  pandan: {also: [pandan leaf, screwpine, pandanus, rampe], is: herb}
  shiso: {also: [perilla, perilla leaf, sesame leaf, kkaennip], is: herb}
  mitsuba: {is: herb}
  fenugreek leaf: {also: [methi, kasuri methi, kasoori methi, methi leaf], is: herb}
  fennel frond: {also: [fennel leaf], is: herb, has: [fennel]}
  epazote: {is: herb}
  hoja santa: {is: herb}
  huacatay: {also: [black mint], is: herb}
  avocado leaf: {is: herb}
  betel leaf: {also: [paan leaf, la lot], is: herb}
  uziza leaf: {also: [uziza], is: herb}
  utazi: {also: [utazi leaf], is: herb}
  atama leaf: {also: [atama, beletete, beletientien], is: herb}
  neem: {also: [neem leaf], is: herb}
  sorghum leaf: {also: [waakye leaf], is: herb}
  gesho: {is: herb}
  koseret: {is: herb}
  besobela: {is: herb}
  rue: {is: herb}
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
  cuban oregano: {also: [indian borage], is: herb}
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
  edible flower: {also: [flower petal, viola, pansy, nasturtium, violet, marigold], aisle: spices}
  lavender: {aisle: spices}
  rose petal: {also: [rosebud, rose bud, dried rose], aisle: spices}
  hibiscus: {also: [zobo leaf, zobo, roselle, flor de jamaica, bissap, karkade, dried sorrel], aisle: spices, photo: true}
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
  hop: {also: [hop pellet, fuggle, goldings, kent goldings, cascade hop], aisle: spices}
  fireweed: {is: herb}
  wintergreen: {is: herb}
  ribwort: {is: herb}
