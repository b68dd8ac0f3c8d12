"""The everyday words that the box asks about. The choice is model-labelled.

A word is here if one of its shipped meanings is a fair clue to it. That leaves out rare senses,
meanings that fit many words, technical wording, and anything about disease, death or insults.
A number after a word says which meaning, if it is not the first.
"""

EASY = """
    acorn actor afraid airport alphabet ambulance anchor answer2 ant apple apron ash astronaut
    attic aunt autumn awake axe baby bacon bake bald2 ball balloon2 banana2 bandage barber bark
    barn basket bath3 battery2 beach beard bed bell belt2 bench bicycle bird birthday bite blanket
    blind blink boat book boot borrow bottle bounce3 bracelet2 brake brave bread break2 breakfast
    breathe breeze brick bridge broom brother brown bruise2 build burger burn bus butcher2 butter
    butterfly buy cage calf camel camera candle candy canoe car carpet castle2 caterpillar ceiling
    cellar cereal3 chair chase cheap cheek cheese cheetah chef cherry3 chess2 chew3 chick chicken2
    chimney chin chocolate2 choir chop church2 cinema2 circus2 city class2 clever2 cliff climb
    clock cloud2 clown2 coal coat coin collar comb computer cookie copy2 costume cottage cough
    count cousin cow2 cowboy cradle2 crayon cricket2 crocodile crowd crumb2 cry3 cub3 cucumber2
    cup cupboard curtain dance daughter dawn delicious2 desert2 desk dessert detective diamond2
    diary dice dictionary dig dinner dinosaur dive3 dizzy doll door dough dozen drawer dream dress
    drill drink drive driver drop dry duck2 dust eagle early5 earth easy eat echo elbow elf empty
    envelope escape expensive eye face fairy famous fast father feast fence ferry2 fever fish fist
    flag flamingo flood2 flour flute fly fog fold follow foot forehead forest2 forget2 fountain
    fox freeze2 freezer fridge friend frog frost frown2 fry2 full funny fur2 gallop3 game garage3
    garden gate giant2 giggle giraffe glass2 glove2 glue3 goat golf gravy graze green grey3 grow2
    guest guitar hail2 half ham hammer3 hamster happy harbour hatch hay head heavy hedge hedgehog
    heel2 helicopter helmet2 hen hero hide hive2 holiday home2 honey hospital2 hotel hour house
    howl2 hug hurry husband ice icicle icing2 invisible jam jar joke juggle2 juice jump kennel
    ketchup key kick king kiss kitchen kitten knife2 knight2 knock2 koala ladder lake late3 lawn
    lazy2 learn leather lemon lend2 leopard2 letter library lick2 lid2 lift lion lip listen lizard
    lock3 lollipop2 lorry2 loud lucky2 lunch marble2 mask mattress maze meal medal medicine2 melt
    mend menu mermaid milk minute mirror mitten monkey monster month moon mop3 morning mosquito
    mother mountain mouth mud museum nail2 napkin neck neighbour nest newspaper night nightmare2
    nod2 noodle noon nose nurse oar octopus2 orange ostrich2 otter2 oven owl paint4 pair palace
    palm pan panda parade parent parrot party2 passenger pasta2 paw pay peach2 pearl pebble pedal2
    peel pen pencil penguin pet piano pickle pie pig pillow pilot pineapple2 pink pirate2 pizza
    plane planet plumber pocket polite poor2 pork prince princess prison prize promise3 puddle2
    pumpkin2 pupil puppet3 purple purr purse queen2 quiet2 rabbit race3 raft rain rake4 rat read
    recipe remember rescue restaurant rich ride ripe river roar2 robin robot roof room round row2
    run sad safe sailor salt2 sand sandal sandwich sausage saw4 scarf school2 scissors scooter2
    scream2 secret2 seesaw sell shallow shampoo sheep shelf ship shirt shiver2 shoe shorts
    shoulder shout shovel shower2 shy silent sing3 sink3 sister ski skirt2 skull sky sledge sleep2
    sleeve slow smile2 smooth snack snail snake sneeze snore snow sock sofa soldier son song soup
    spade2 spaghetti2 spill spin spoon square squirrel stable2 statue steal stool stranger2
    strawberry stream street sugar suitcase summer sun supermarket swan sweater sweet swim sword
    table2 tadpole taxi teach tennis tent thief thirsty2 thorn2 thread thumb thunder2 tickle3
    tidy3 tie tiger2 tired toast2 toe tomato tomorrow tooth torch tortoise towel town toy train
    tray treasure tree triangle trumpet trunk tunnel turtle2 twin tyre umbrella uncle unicorn
    uniform valley vase village visit volcano wait waiter wake3 walk2 wallet walrus wand wardrobe
    wave weak wedding weed week weekend wet whale2 wheel whisper2 wide wife wig wind wing winter
    witch wizard2 wolf wool yacht yawn2 year yesterday yolk zebra zoo
""".split()

HARDER = """
    abyss accomplice accordion acronym adamant adhesive adventurer affordable aftermath aghast
    aircraft airfield airliner alcove algorithm alleyway allure aloha altar ambassador ambitious
    amethyst amnesia amplifier anagram ancestor anchovy anecdote anthem anthology antidote antler
    anvil apathy applause applicant apprentice aquarium arcade archer armistice artery astronomy
    athlete attorney audible aviator babysitter ballad ballet bandwagon bangle banister basketball
    battleship bayonet bedlam benchmark bequest beret bestseller beverage beware bidder bilingual
    biographer biologist bliss blizzard blouse blurry bobcat boiler bonsai borough borrower
    botanist boulder boulevard bouquet boutique braille bravery brazier bribery bride bridegroom
    brimstone brioche broccoli broker brooch brook bullion bumblebee bungalow buoyant burglar
    burrito burrow caddie caddy campus canyon carat cardboard cardigan casino catalyst caterer
    catnap catwalk cauldron cavalry census centaur chairman chalet chalice chaplain chasm
    chauffeur checkpoint cheque chieftain chipmunk chore chowder chute chutney cider classmate
    cleaver cliche climate clockwork cockatoo cockpit collage colleague colloquial columnist
    comedian comedy commando committee compatriot compel concierge condor confetti congregate
    conqueror consensus consultant consumer contagious container contestant convent cooperate
    cornea cougar courier courtyard cowardice cranium crater creditor crescent crime crouton
    crowbar cuisine cumbersome curator curriculum custard customer cyclist cymbal dagger deadline
    deadlock debtor decaf decanter decibel deciduous decorator decrepit defendant delectable
    derail despondent despot detonate devotee diesel diocese diploma diplomat directory discus
    dissect ditto doctorate dogma donate donor doorman dormitory dossier downturn dowry driveway
    dropout dwindle dynasty earshot easel ecologist electron elite elope embassy ember emigrate
    emissary empathy employee emporium encore enigma enormous entomology entourage estuary
    etiquette euphoria examiner excerpt exodus explorer eyesore fallacy falsetto farewell faucet
    fauna festival fiancee fictitious firework fjord flashlight flask florist flyover footage
    footwear forearm foreword forgery fortitude fortnight foundry foyer fractal friar frisky
    futile gamma gasket gauze gavel gazebo gazelle geology geometry girder glacier gladiator
    glitch glossary gluten gnome goatee gobble goblet goblin godfather godsend gourmet granola
    grapevine greenhouse griddle griffin grimy guesswork gullible gusty gymnasium habitat hacksaw
    haddock hallelujah hamlet handbag hardback harpoon haven headroom hearsay helium henna hermit
    heroine heron hesitate heyday hierarchy highway hindsight histogram hitchhiker hoarder hoarse
    hobbit homeland horoscope hosiery hostel hubbub humid hutch hygienic immobile impasse impostor
    income incubator indignant infallible infant infantry infirmary inflatable inhale insipid
    insulin invader inventor investor invoice irate irrelevant jackal jaguar janitor jaunt jersey
    jester journalist juggernaut jukebox karaoke karate karma kayak kebab khaki kilometre knack
    knockout laboratory labyrinth lanky lantern lathe latter legend leisure letterhead libretto
    lifeguard limelight livestock locomotive lodger loner loophole lozenge luggage magistrate
    magnate mahjong makeover mallard manger manifesto mankind manor mantra margarine marina
    marmalade marquee mascara mascot matchmaker matinee matriarch mayor mediator megaphone melody
    memento memoir menagerie mentor merger microphone miracle mischief miser misfit misnomer
    mnemonic modem modesty molecule monogram monorail moose mortgage motorist motorway muffin
    mulch mural musket mutiny mutton mystery nanny narrator nephew neurology neuron neutron niece
    nightfall nomad nougat nozzle nugget numeral nursery obedient odyssey omelette opera optimist
    orchard origami osprey outback outsmart overview paddy paella palate pantry papacy paradox
    paramedic parasite parasol parka pastry patio patriot pedestrian pedicure pendulum peninsula
    penne penthouse pepperoni periodical periscope pessimist pesto photon pickaxe pilgrimage
    pimple pinball pitfall placebo plaintiff platter plaza poncho porcelain porridge porthole
    postage postman postpone postscript praline preface prefix pretzel prisoner prologue
    propaganda propel propeller proprietor prose prospector proxy psalm pseudonym psychology puree
    pushover quagmire quitter rabble raffle rampage ranch ratio recipient recluse refinery regatta
    reggae reiterate relic remnant remorse rephrase replenish residue resilient retina revenge
    risotto robber rookie rosary rotisserie rouge rucksack rugby rumour sabotage safari salami
    samosa sarcasm satchel satin saucepan sauerkraut scalpel scapegoat scarecrow scarlet sceptic
    scoundrel scrapbook screenplay scruff scuba sculpt scythe seagull seismic semester semifinal
    sensor sentry sequel sermon shabby shawl sherry shortbread shorthand showroom shrine shrub
    sickle siesta sitcom skewer skillet skirmish skydive skylight skyscraper sleuth slingshot
    smuggler sneaker sonata sorbet spanner spasm specialist specimen sporadic spouse sprig
    sprinkler sprinter squabble squeamish squirm stadium staircase stanza stash statesman steak
    stencil stepmother stowaway strategy subsidy suburb subway succinct suffix suitor sultan
    sundae sunscreen superpower surveyor suspicious syllabus synagogue syringe talon tantrum
    tariff tedious telegraph telepathy template terse thesaurus thicket thigh thousand throng
    tinder tirade titanium tonne torso touchdown tourist tourniquet trait traitor trapeze treaty
    tricycle trident trilogy trimester tripod trombone troupe trowel truce trudge tsunami turret
    turtleneck tycoon typhoon ukulele uncanny underdog ungrateful unilateral upholstery upkeep
    uproar uranium varnish vegetarian venison venue veranda verdict vertebra viaduct victory
    villain vintage viper visor vowel waist warehouse warranty webcam whirlpool willpower winch
    windfall windshield worthless wrestler yardstick zoologist
""".split()
