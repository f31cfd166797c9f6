#include "report/odds/examples.h"

#include <glib/gi18n.h>

const LabExample lab_examples[] = {
  { N_ ("First steps"), N_ ("Two dice"), "2d6" },
  { NULL, N_ ("12 or more"), "3d6>=12" },
  { NULL, N_ ("Count the sixes"), "5d6cs=6" },
  { NULL, N_ ("At least one six, by number of dice"), "n:=1..12; (n)d6cs=6>=1" },
  /* Translators: A die that is rolled again, and added, on its top face. */
  { NULL, N_ ("Exploding die"), "d6!" },
  { N_ ("Games with a d20"), N_ ("Best 3 of 4"), "4d6kh3" },
  /* Translators: In role-playing games: roll two d20 and keep the higher. */
  { NULL, N_ ("Advantage"), "2d20kh1" },
  { NULL, N_ ("Attack with a critical hit"), "a:=d20; (a+5>=15)*(d8+3) + (a=20)*d8" },
  { NULL, N_ ("Two attacks"), "2d{a:=d20; (a+5>=15)*(d8+3) + (a=20)*d8}" },
  { NULL, N_ ("Save for half damage"), "damage:=8d6; if(d20+2>=15, damage/2, damage)" },
  /* Translators: PbtA is a family of role-playing games. Keep the name. */
  { N_ ("Other role-playing games"), N_ ("PbtA move: miss, weak hit or strong hit"),
    "t:=2d6+1; (t>=7) + (t>=10)" },
  { NULL, N_ ("Successes, with −1 for a botch"),
    "p:=5d10; hits:=p cs>=6;\nif(hits, hits, -(p cs=1>=1))" },
  { NULL, N_ ("Best two of mixed dice"), "{d6,d6,d8,d12}kh2" },
  /* Translators: Risk and Yahtzee are games. Use their names in your country. */
  { N_ ("Board games"), N_ ("Risk: the defender’s losses"),
    "attack:=3d6kh2; defense:=2d6;\n(attack kh1>defense kh1) + (attack kl1>defense kl1)" },
  { NULL, N_ ("Yahtzee: largest set in one roll"), "matches(5d6)" },
  { NULL, N_ ("Yahtzee: full house in one roll"), "p:=5d6; (matches(p)=3) + (kinds(p)=2) = 2" },
  { N_ ("Card games"), N_ ("Lands in an opening hand"), "draw(7, {1:24, 0:36})" },
  { NULL, N_ ("Poker: largest set of one rank"), "matches(draw(5, {1..13:4}))" },
  { NULL },
};
