# Names of foods that the first release did not know. An operator's file may already use one for a
# food of its own, and then theirs wins. Add every new name here: a test counts the others.

newer_names: >
  alcoholic, alcopop, alligator pear, almond breeze, beanz, beef breakfast sausage, beef chipolata,
  beef chorizo, beef frank, beef frankfurter, beef hot dog, beef kielbasa, beef lasagna, beef
  lasagne, beef meatball, beef pepperoni, beef salami, beef smoked sausage, beer nut, beer vinegar,
  beyond beef, beyond crumble, birch beer, biscuit spice, boca crumble, bournville, braising liquor,
  butter and sugar corn, butter chicken masala, butter flavor, butter flavour, butter fruit,
  cabernet sauvignon vinegar, cabernet vinegar, chardonnay vinegar, cheese pumpkin, cheese string,
  cheestring, chicken andouille, chicken bacon, chicken breakfast sausage, chicken chipolata,
  chicken chorizo, chicken curry masala, chicken frank, chicken frankfurter, chicken ham, chicken
  hot dog, chicken italian sausage, chicken meatball, chicken of the sea, chicken pepperoni, chicken
  rasher, chicken salami, clam liquor, cookie spice, cooking liquor, coq au vin, corn muffin mix,
  cream of asparagus, cream of asparagus soup, cream of bacon, cream of bacon soup, cream of
  broccoli, cream of broccoli soup, cream of cauliflower, cream of cauliflower soup, cream of
  celery, cream of chicken, cream of leek, cream of leek soup, cream of mushroom, cream of onion,
  cream of onion soup, cream of potato, cream of potato soup, cream of shrimp, cream of shrimp soup,
  cream of spinach, cream of spinach soup, cream of tomato, cream of vegetable, cream of vegetable
  soup, cream pea, crumbles, duck bacon, duck broth, duck ham, duck prosciutto, duck stock, egg
  curry masala, fish curry masala, flambe, flambeed, flora plant, french onion, gardein crumble,
  golden mushroom, hard apple cider, hard ginger beer, hard iced tea, hard kombucha, hard lemonade,
  hard root beer, hard seltzer, heinz baked bean, heinz bean, impossible beef, lamb bacon, lamb
  broth, lamb meatball, lamb sausage, lamb stock, lumpfish caviar, lurpak plant, magic shell,
  meat-free crumble, meatless crumble, merlot vinegar, milk oolong, morningstar crumble, morningstar
  farms crumble, moscatel vinegar, mozzarella di bufala, muscat vinegar, mutton masala, mutton
  sausage, oyster liquor, paneer masala, peaches and cream corn, peanut squash, plant cream, plant
  double cream, plant single cream, plant whipping cream, plant-based crumble, poaching liquor, pork
  casing, port vinegar, prosecco vinegar, red caviar, rice dream, salmon berry, salmon caviar, silk
  original, silk unsweetened, silk vanilla, soaking liquor, sparkling cider, steak salt, sugar
  alcohol, sweet cider, tofu crumble, tofu cutlet, turkey breakfast sausage, turkey broth, turkey
  chorizo, turkey frank, turkey frankfurter, turkey hot dog, turkey italian sausage, turkey
  kielbasa, turkey meatball, turkey pepperoni, turkey salami, turkey smoked sausage, turkey stock,
  veal broth, veal stock, vegan crumble, vegetarian crumble, venison sausage
