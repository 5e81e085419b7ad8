/** A class of 30. No name is part of another. */
export const PUPILS = [
  "Amara Okafor", "Ben Whitlock", "Chloe Marsh", "Dev Raman", "Esme Fairley", "Farouk Al-Rashid", "Grace O'Sullivan", "Hugo Lindqvist",
  "Isabella Montgomery-Featherstone", "Jun Watanabe", "Kofi Mensah", "Lucía Fernández", "Mia Kowalczyk", "Noah Bright", "Olu Adeyemi",
  "Priya Venkataraghavan", "Quinn Harper", "Rosa Bianchi", "Sam Ng", "Tomasz Zieliński", "Uma Patel", "Viktor Horvat", "Willow Green",
  "Xavier Dupont", "Yara Haddad", "Zoë Müller", "Arthur Pendleton", "Bea Santos", "Callum MacGregor", "Dina Levi",
];

export const LONG_TEAM_NAMES = [
  "The Universally Challenged Alumni", "Agatha Quiztie and the Usual Suspects", "Tequila Mockingbird Reading Circle",
  "Nobody Expects the Spanish Inquizition", "Newt Kids on the Block Reunion Tour", "Let's Get Quizzical, Quizzical",
  "The Table Nearest to the Fire Exit", "Risky Quizness Holdings Limited", "Quizzy Rascals of Upper Slaughter",
  "The Know It Ales and Their Designated Driver", "Les Quizerables, Original London Cast", "We Thought This Was the Salsa Evening",
];
