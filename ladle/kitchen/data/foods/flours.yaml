# Flours, meals and starches. Model-written.
aisle: baking
foods:
  flour: {also: [plain flour, all-purpose flour, ap flour, white flour, wheat flour, regular flour, normal flour, maida, maida mavu, farine, harina, wondra, floured, flouring, tipo 0, tipo 1, farina 00, mehl, unbleached flour, t55, t45, t65, fulawa, iyefun, unga wa ngano, ngano, tepung terigu, terigu, farinha de trigo, moida, daqiq, furno duket, komugiko, flor, allpurpose flour, type 405, type 550], has: [wheat], photo: true, grams_per_cup: 125}
  self-raising flour: {also: [self-rising flour, self-raising, self-rising, sr flour], is: flour, grams_per_cup: 125}
  bread flour: {also: [strong flour, strong white flour, strong bread flour, high-gluten flour, manitoba flour, white bread flour, strong white bread flour, brown bread flour], is: flour, grams_per_cup: 127}
  cake flour: {also: [pastry flour, sponge flour], is: flour, grams_per_cup: 114}
  wholemeal flour: {also: [whole wheat flour, wholewheat flour, wholegrain flour, whole grain flour, wholemeal, graham flour, atta, chapati flour, granary flour, wholemeal bread flour, whole wheat bread flour, gehun ka atta], is: flour, grams_per_cup: 120}
  00 flour: {also: [tipo 00, doppio zero, pasta flour, pizza flour], is: flour}
  spelt flour: {is: flour, has: [spelt], grams_per_cup: 120}
  semolina: {also: [semolina flour, durum flour, semola, sooji, suji, rava, rawa, farina, cream of wheat, semovita, wheatlet, semola rimacinata, semo, ravva, sojji, bombay rava, bansi rava, smeed, irmik, griess, semolino, samolina, smid, smida, semoule, krupica, mannaya, rulang, samovita, semolena, upma rava, chiroti rava], has: [wheat], grams_per_cup: 167}
  gluten: {contains: [gluten], may: [wheat]}
  wheat gluten: {also: [vital wheat gluten, gluten flour], has: [wheat]}
  wheat starch: {also: [gluten-free wheat starch], contains: [wheat], may: [gluten]}
  wheat germ: {has: [wheat]}
  bran: {also: [wheat bran], has: [wheat]}
  tempura flour: {also: [tempura batter, tempura mix, batter mix], has: [flour], may_have: [maize], may: [egg]}
  rye flour: {also: [rye meal, pumpernickel flour], has: [rye], replaces: flour, grams_per_cup: 102}
  barley flour: {also: [tsampa, beremeal], has: [barley], replaces: flour}
  malt: {also: [malt extract, malt syrup, barley malt, malted barley, malt powder, diastatic malt, malt flour, barley malt syrup, malted, pale malt, crystal malt, chocolate malt, pilsner malt, munich malt, vienna malt, maris otter, wort, malty], has: [barley]}
  gluten-free flour: {also: [gf flour, gluten-free flour blend, gluten-free flour mix, gluten-free plain flour, gluten-free all-purpose flour, gluten-free self-raising flour, gluten-free self-rising flour, gluten-free bread flour, gluten-free baking flour], may_have: [maize, rice, potato, buckwheat], replaces: flour, grams_per_cup: 140}
  # What "flour" means after the name of a plant, as in "lentil flour".
  plant flour: {replaces: flour}
  cornflour: {also: [cornstarch, corn starch, maize starch, maizena, corn flour, maicena, corn flower], has: [maize], grams_per_cup: 120}
  cornmeal: {also: [corn meal, maize meal, maize flour, mealie meal, mielie meal, ugali flour, posho, makki ka atta, makki atta, fuba, mealie pap, nsima flour, nshima flour, sadza flour, unga wa mahindi, maize powder, corn powder, malai flour, breakfast meal, roller meal, iwisa, sembe, dona flour, ufa woyera, mgaiwa, hupfu, impuphu, mielie pap, kawunga, akawunga, garin masara, mamaliga, farina gialla, mealiemeal, cormeal], has: [maize], replaces: flour, grams_per_cup: 150}
  polenta: {also: [grits, corn grits, hominy grits], has: [maize], aisle: grains, photo: true, grams_per_cup: 160}
  masa harina: {also: [masa, masarepa, harina pan, corn masa, corn dough, masa flour, masa lista, nixtamalized corn, masa de maiz, harina de maiz, arepa flour, areparina, harina precocida], has: [maize], replaces: flour}
  ogi: {also: [akamu, pap, koko flour, ogi baba, uji, togwa, mahewu, obushera, kokko, hausa koko, gasara, maheu, mageu, munkoyo, thobwa, bushera], may_have: [maize, sorghum, millet]}
  rice flour: {also: [ground rice, rice starch, rice powder, rice rava, idli rava, cream of rice, joshinko, tepung beras, chawal ka atta, arisi mavu, garin shinkafa, galapong flour, pacharisi mavu, idiyappam flour, puttu podi, appam podi, akki hittu, chaler guro, harina de arroz, farine de riz], has: [rice], replaces: flour, grams_per_cup: 158}
  glutinous rice flour: {also: [sweet rice flour, sticky rice flour, mochiko, shiratamako, shiratama-ko], has: [rice], replaces: flour}
  gram flour: {also: [besan, chickpea flour, garbanzo flour, besan flour, garbanzo bean flour, shiro, chana flour, kadala mavu, cici flour, kadalai maavu, kadalai mavu, senaga pindi, kadale hittu, beshan, basen, mitin shiro, shuro, farina di ceci, garfava], has: [chickpea], replaces: flour, grams_per_cup: 92}
  buckwheat flour: {also: [kuttu ka atta, kuttu atta], has: [buckwheat], replaces: flour, grams_per_cup: 120}
  oat flour: {has: [oat], replaces: flour, grams_per_cup: 92}
  coconut flour: {has: [coconut], replaces: flour, grams_per_cup: 112}
  soy flour: {also: [soya flour, kinako], has: [soybean], replaces: flour}
  lupin flour: {has: [lupin], replaces: flour}
  chestnut flour: {has: [chestnut], replaces: flour}
  millet flour: {also: [ragi flour, bajra flour], has: [millet], replaces: flour}
  sorghum flour: {also: [jowar flour], has: [sorghum], replaces: flour}
  teff flour: {has: [teff], replaces: flour}
  potato starch: {also: [potato flour, katakuriko], has: [potato]}
  tapioca: {also: [tapioca pearl, boba, sabudana], has: [cassava]}
  tapioca starch: {also: [tapioca flour, cassava starch, polvilho, tepung tapioka, tepung kanji, gawgaw, goma de tapioca, almidon de yuca, usi starch], has: [cassava], replaces: flour}
  cassava flour: {also: [manioc flour, farinha, lafun], has: [cassava], replaces: flour}
  garri: {also: [gari, eba, attieke, abacha, ijebu garri, kpokpo garri, garri ijebu, tapioca grits, gaari, acheke, atieke], has: [cassava], aisle: grains}
  fufu: {also: [foufou, fufu flour, akpu, foofoo, foo foo, fufuo, water fufu, kokonte, chikwangue, kwanga, bobolo, miondo, placali, loi loi, utara, nni akpu, agbelima, cassava dough, foutou, ubugali, bukari, funge, funje, mitumba, baton de manioc], may_have: [cassava, yam, plantain], aisle: grains}
  yam flour: {also: [elubo, amala, pounded yam, poundo, iyan flour], has: [yam], replaces: flour}
  sago: {also: [sago pearl, javvarisi, saggubiyyam, sabakki, saboodana, sabu dana, landang]}
  arrowroot: {also: [arrowroot flour, kuzu, kudzu]}
  starch: {also: [food starch, modified starch, modified food starch, thickener, thickening, soup thickener, sauce thickener], may_have: [maize], may: [wheat, gluten]}
  psyllium: {also: [psyllium husk, isabgol, inulin]}
  water chestnut flour: {also: [water chestnut starch, singhara flour], has: [water chestnut], replaces: flour}
  malted flour: {also: [malthouse flour, multigrain flour, mixed grain flour, seeded flour], is: flour, has: [barley], may: [sesame]}
  sattu: {has: [chickpea], replaces: flour, may: [gluten]}
  amaranth flour: {also: [rajgira flour, rajgira atta], has: [amaranth], replaces: flour}
  plantain flour: {also: [banana flour, green banana flour], has: [plantain], replaces: flour}
  peanut flour: {also: [groundnut flour, peanut powder, groundnut powder], has: [peanut], replaces: flour}
  tiger nut flour: {also: [tigernut flour], has: [tiger nut], replaces: flour}
  mung bean starch: {also: [hunkwe], has: [mung bean]}
  sweet potato starch: {has: [sweet potato]}
  gofio: {may_have: [maize, wheat, barley]}
  farofa: {has: [cassava flour], may_have: [butter, bacon, egg, soybean]}
