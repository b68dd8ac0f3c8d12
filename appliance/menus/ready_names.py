"""Names that the speller can finish. Any other name only takes longer."""

# These are offered as soon as they fit, in this order.
READY_NAMES = (
    "Mum Dad Grandma Grandpa Mom Auntie Uncle Granny Grandad Nana Papa Mama "
    "Captain Professor Champ Rocket Ninja"
).split()

# A model-labelled selection of first names that are common where English is spoken.
FIRST_NAMES = """
    Aaron Abby Abigail Adam Adrian Ahmed Aiden Aisha Alan Albert Alex Alexander Alexandra Alfie Ali
    Alice Alison Amanda Amber Amelia Amir Amy Ana Andrea Andrew Andy Angela Anita Ann Anna Anne
    Annie Anthony Archie Arjun Arthur Ashley Audrey Austin Ava Barbara Barry Becky Bella Ben
    Benjamin Beth Betty Bill Billy Bob Bobby Brandon Brenda Brian Bruce Caleb Callum Cameron Carl
    Carlos Carmen Carol Caroline Catherine Charles Charlie Charlotte Chen Chloe Chris Christine
    Christopher Claire Clara Colin Connor Craig Daisy Dan Daniel Danny Darren Dave David Dawn Dean
    Debbie Deborah Dennis Derek Diana Diane Diego Dominic Donald Donna Dorothy Doug Dylan Eddie
    Edward Elaine Eleanor Elena Eli Elijah Elizabeth Ella Ellen Ellie Elsie Emily Emma Eric Erin
    Ethan Eva Evan Eve Evelyn Evie Faith Fatima Felix Finn Fiona Florence Frances Frank Fred
    Freddie Freya Gabriel Gary Gavin Gemma Geoff George Georgia Gillian Gloria Gordon Grace Graham
    Greg Hannah Harold Harper Harriet Harry Harvey Hassan Hazel Heather Helen Henry Holly Hugh Hugo
    Ian Ibrahim Imogen Irene Iris Isaac Isabel Isabella Isla Ivan Ivy Jack Jackie Jacob Jade Jake
    James Jamie Jane Janet Jasmine Jason Jean Jeff Jennifer Jenny Jeremy Jess Jessica Jill Jim Jo
    Joan Joanna Joe John Jonathan Jordan Joseph Josh Joshua Joyce Juan Judith Judy Julia Julie
    Justin Kai Karen Kate Katherine Kathy Katie Keith Kelly Ken Kevin Kim Kyle Larry Laura Lauren
    Layla Leah Lee Leo Lewis Liam Lily Linda Lisa Liz Logan Lola Louis Louise Lucas Lucy Luis Luke
    Luna Lydia Lynn Maddie Madison Maggie Marcus Margaret Maria Marie Mark Martha Martin Mary Mason
    Matilda Matt Matthew Max Maya Megan Mei Melissa Mia Michael Michelle Mike Millie Mohammed Molly
    Monica Muhammad Nancy Naomi Natalie Nathan Neil Nicholas Nick Nicola Nicole Nina Noah Nora
    Oliver Olivia Ollie Omar Oscar Owen Pam Pat Patricia Patrick Paul Paula Pedro Penny Pete Peter
    Phil Philip Phoebe Poppy Priya Quinn Rachel Raj Ray Rebecca Richard Riley Rita Rob Robert Robin
    Roger Ron Rory Rosa Rose Rosie Ross Roy Ruby Russell Ruth Ryan Sally Sam Samantha Samuel Sandra
    Sara Sarah Scarlett Scott Sean Sebastian Sharon Sheila Shirley Simon Sofia Sophia Sophie Stella
    Stephanie Stephen Steve Steven Stuart Sue Susan Sylvia Tara Ted Teresa Terry Theo Thomas Tim
    Tina Toby Tom Tommy Tony Tracy Tyler Valerie Vanessa Vicky Victor Victoria Vincent Violet
    Walter Wayne Wei Wendy Will William Willow Xavier Yasmin Yusuf Yvonne Zach Zara Zoe
""".split()
