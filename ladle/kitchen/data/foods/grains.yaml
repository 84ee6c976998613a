# Rice and other whole, cracked and rolled grains. Model-written.
aisle: grains
foods:
  grain: {also: [cereal grain], may_have: [wheat, barley, rye, oat]}
  mixed grain: {also: [grain mix, multigrain], is: grain, may_have: [wheat, barley, rye, oat]}

  # Rice
  rice: {also: [white rice, chawal, arroz, plain rice, kanin, nasi, riz, riso, chaval, shinkafa, iresi, arisi, koshihikari, carolina gold, texmati, ambemohar, patna rice, rice grain, grain rice, osikapa, mchele, mupunga, mpunga, beras, sinaing, bahaw, bhat, bhaat, sadam, biyyam, akki, berenj, pirinc, orez, gohan, khao, diri, ceeb, sinandomeng, dinorado, kolam rice, samba rice, chinigura, miniket, ofada, sadri, domsiah, originario, bahia rice, senia], is: grain, photo: true, grams_per_cup: 185}
  long-grain rice: {also: [parboiled rice, easy-cook rice, converted rice], is: rice, grams_per_cup: 185}
  basmati rice: {also: [basmati, sella rice], is: rice, grams_per_cup: 185}
  jasmine rice: {also: [thai rice, fragrant rice], is: rice, grams_per_cup: 185}
  brown rice: {also: [wholegrain rice, whole grain rice], is: rice, grams_per_cup: 190, photo: true}
  risotto rice: {also: [arborio, arborio rice, carnaroli, vialone nano], is: rice, grams_per_cup: 200}
  paella rice: {also: [bomba rice, calasparra, valencia rice], is: rice, grams_per_cup: 200}
  short-grain rice: {also: [pudding rice, medium-grain rice, calrose, tuwo rice], is: rice, grams_per_cup: 200}
  sushi rice: {also: [japanese rice], is: rice, grams_per_cup: 200}
  sticky rice: {also: [glutinous rice, sweet rice, malagkit, mochi rice, mochi gome, pulut, ketan, khao niao, mochigome, chapssal, kalamay rice, pirurutong, galapong, pulot, diket, gao nep, binni, bora saul, tapol], is: rice, grams_per_cup: 200}
  black rice: {also: [forbidden rice], is: rice}
  red rice: {also: [matta rice, camargue rice], is: rice}
  ofada rice: {also: [abakaliki rice], is: rice}
  broken rice: {is: rice}
  idli rice: {also: [sona masoori, ponni rice], is: rice}
  seeraga samba: {also: [gobindobhog, kalijeera rice], is: rice}
  baldo rice: {is: rice}
  instant rice: {also: [minute rice, microwave rice], is: rice}
  flattened rice: {also: [poha, beaten rice, rice flake, aval, pinipig, chiura, avalakki, atukulu, chira, chiwda, pohe, pawa], has: [rice]}
  rice bran: {has: [rice]}

  # Grains with gluten
  wheat: {also: [wheat berry, whole wheat, wheat grain, wheat kernel, alkama, gehun, trigo, godhumai, wheat flake], is: grain, contains: [wheat, gluten], grams_per_cup: 190}
  durum wheat: {also: [durum], is: wheat}
  bulgur: {also: [bulgur wheat, bulgar, bulgar wheat, bulghur, burghul, burgul, borghol, bourghoul, pligouri, bulgor], is: wheat, photo: true, grams_per_cup: 160}
  cracked wheat: {also: [broken wheat, dalia, daliya, lapsi], is: wheat}
  freekeh: {also: [frikeh, farik], is: wheat}
  spelt: {also: [dinkel, pearled spelt], is: wheat}
  farro: {also: [emmer], is: wheat}
  einkorn: {is: wheat}
  khorasan wheat: {also: [kamut], is: wheat}
  grunkern: {also: [green spelt], is: wheat}
  triticale: {is: wheat, has: [rye]}
  barley: {also: [hulled barley, pot barley, barley flake, barley groat], is: grain, contains: [gluten], grams_per_cup: 190}
  pearl barley: {also: [pearled barley], is: barley, grams_per_cup: 200, photo: true}
  rye: {also: [rye berry, rye flake, rye grain], is: grain, contains: [gluten]}

  # Oats
  oat: {also: [oatmeal, rolled oat, porridge oat, old-fashioned oat, quick oat, jumbo oat, instant oat, oat flake, quick-cooking oat, porridge, avena, ready brek, scotch oat, scottish oat], is: grain, may: [gluten], photo: true, grams_per_cup: 90}
  steel-cut oat: {also: [pinhead oat, pinhead oatmeal, irish oat, oat groat], is: oat, grams_per_cup: 170}
  oat bran: {also: [oatbran], has: [oat]}

  # Grains without gluten
  maize: {also: [dried corn, field corn, dent corn, dried maize, cracked corn, agbado, masara, aburo, mahindi, kasooli, chimanga, chibage, bekolo, makka, milho, kukuruz], is: grain}
  hominy: {also: [nixtamal, samp, posole, mote, pashofa, pozole, cacahuazintle, mote corn, canjica], is: maize}
  popping corn: {also: [popcorn kernel], is: maize}
  millet: {also: [pearl millet, bajra, foxtail millet, gero, jero, thinai, kambu, kangni, mawele, maiwa, dauro, souna, sanio, uwele, mahangu, mhunga, mexoeira, bajri, sajje, korra, navane, arraw, proso], is: grain, grams_per_cup: 200}
  finger millet: {also: [ragi, wimbi, tamba, obulo, rapoko, zviyo, dagusa, kurakkan, nachni, mandua, kezhvaragu, ulezi], is: millet}
  sorghum: {also: [jowar, guinea corn, milo grain, cholam, mtama, dawa, oka baba, okababa, mabele, mapfunde, amabele, mashilla, durra, jonna, jwari, amasaka], is: grain, grams_per_cup: 190}
  fonio: {also: [acha], is: grain}
  teff: {also: [tef], is: grain}
  quinoa: {is: grain, grams_per_cup: 170, photo: true}
  amaranth: {also: [rajgira, kiwicha], is: grain, grams_per_cup: 195}
  buckwheat: {also: [kasha, buckwheat groat, kuttu, grechka, sarrasin, kuttu grain], is: grain, photo: true, grams_per_cup: 170}
  wild rice: {is: grain, grams_per_cup: 160}
  job's tears: {also: [adlai, coix seed], is: grain}
  kaniwa: {also: [canihua], is: grain}
  barnyard millet: {also: [sama rice], is: millet}
  kodo millet: {also: [varagu], is: millet}
  little millet: {also: [samai], is: millet}
  proso millet: {is: millet}
  blue corn: {also: [purple corn], is: maize}
  rice mix: {also: [rice-a-roni, savoury rice, yellow rice mix, mexican rice], has: [rice], may_have: [stock cube, pasta, tomato], animal: unsure}
