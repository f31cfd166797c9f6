#include <glib/gi18n.h>

#include "report/activities/activities.h"
#include "report/experiment/presets.h"

#define EXACTLY LAB_TAIL_EXACTLY
#define AT_LEAST LAB_TAIL_AT_LEAST
#define AT_MOST LAB_TAIL_AT_MOST

/* Translators: The names of kinds in the activities. Keep them short. */
#define DOUBLE_SIX KIND_ ("Double six")
#define OTHER KIND_ ("Other")
/* Translators: The way that a ball bounces. */
#define LEFT KIND_ ("Left")
#define RIGHT KIND_ ("Right")
/* Translators: A lottery number that is on my ticket. */
#define MINE KIND_ ("Mine")
/* Translators: What was poured into a cup first. */
#define MILK KIND_ ("Milk first")
#define TEA KIND_ ("Tea first")
/* Translators: A blood group. */
#define TYPE_A KIND_ ("Type A")
/* Translators: Which way the point of a drawing pin lands. */
#define UP KIND_ ("Up")
#define DOWN KIND_ ("Down")
/* Translators: A patient, and then the result of a medical test. */
#define ILL KIND_ ("Ill")
#define WELL KIND_ ("Healthy")
#define POSITIVE KIND_ ("Positive")
#define NEGATIVE KIND_ ("Negative")

#define SKEWED "1:10,2:5,3:3,5:1,10:1"

const LabActivity lab_activities[] = {
  { "two-coins", N_ ("First steps"), N_ ("Two coins"),
    N_ ("Two coins show no head, one head or two. Are the three equally likely?"),
    /* Translators: In each answer, %s is a figure that the app works out: a probability such as
       50%, or a mean. */
    N_ ("No. One head can come in two ways, so its probability is %s."), LAB_OBJECT_COIN, NULL, 2,
    "count:{Heads}", EXACTLY, "1" },
  { "spinner", NULL, N_ ("Spin twice"),
    N_ ("Half of the spinner is red and a third is blue. How likely is red and then blue?"),
    N_ ("Multiply along the path: a third of a half is %s."), LAB_OBJECT_SPINNER, NULL, 2, "order",
    EXACTLY, "{Red},{Blue}" },
  { "galileo", NULL, N_ ("Galileo’s three dice"),
    N_ ("With three dice, is a total of 10 more likely than a total of 9?"),
    N_ ("Yes. Of the 216 rolls, 25 make 9 and 27 make 10, which is %s."), LAB_OBJECT_DIE, NULL, 3,
    "total", EXACTLY, "10" },
  { "pin", NULL, N_ ("A bent drawing pin"),
    N_ ("No symmetry tells how this pin lands. Toss it and estimate: how often is the point up?"),
    NULL, LAB_OBJECT_COIN, UP ":62," DOWN ":38" },

  { "three-coins", N_ ("Trees and conditions"), N_ ("Three coins"),
    N_ ("How likely are exactly two heads in three flips? Mark the paths."),
    N_ ("Three of the eight paths have two heads, which is %s."), LAB_OBJECT_COIN, NULL, 3,
    "count:{Heads}", EXACTLY, "2", .chart = "tree" },
  { "put-back", NULL, N_ ("Two marbles, put back"),
    N_ ("A bag has 3 red and 2 blue marbles. The first one drawn goes back. How likely are two "
        "reds?"),
    N_ ("Both draws have 3 reds among 5, which gives %s."), LAB_OBJECT_BAG, "{Red}:3,{Blue}:2", 2,
    "count:{Red}", EXACTLY, "2", .chart = "tree" },
  { "kept-out", NULL, N_ ("Two marbles, kept out"),
    N_ ("A bag has 3 red and 2 blue marbles. The first one drawn stays out. How likely are two "
        "reds?"),
    N_ ("After a red there are only 2 reds among 4, which gives %s."), LAB_OBJECT_BAG,
    "{Red}:3,{Blue}:2", 2, "count:{Red}", EXACTLY, "2", TRUE, .chart = "tree" },
  { "monty-hall", NULL, N_ ("Monty Hall"),
    N_ ("The first draw hides a car behind door 1, 2 or 3. You pick door 1. In the second draw the "
        "host opens another door that has no car. It is door 3. Should you switch to door 2?"),
    N_ ("Yes. Given that the host opens door 3, the car is behind door 2 with the probability %s."),
    LAB_OBJECT_BAG, "1..3", .thens = { "1=2,3", "2=3", "3=2" }, .chart = "two-way",
    .marks = { 1 << 1, 1 << 1, LAB_A_GIVEN_B } },
  { "medical-test", NULL, N_ ("The medical test"),
    N_ ("One person in 100 is ill. A test is positive for 9 in 10 of the ill, and for 9 in 100 of "
        "the healthy. Yours is positive. How likely is it that you are ill?"),
    N_ ("Only %s. The healthy are so many that most positive tests are theirs."), LAB_OBJECT_BAG,
    ILL ":1," WELL ":99",
    .thens = { ILL "=" POSITIVE ":9," NEGATIVE ":1", WELL "=" POSITIVE ":9," NEGATIVE ":91" },
    .chart = "two-way", .marks = { 1 << 0, 1 << 0, LAB_A_GIVEN_B } },
  { "which-bag", NULL, N_ ("Which bag is it?"),
    N_ ("A coin picks bag X, with 7 red and 3 blue, or bag Y, with 3 red and 7 blue. Three draws "
        "with putting back are all red. How likely is it bag X?"),
    N_ ("Given three reds, it is bag X with the probability %s."), LAB_OBJECT_COIN, "X,Y", 3,
    "count:{Red}", .thens = { "X={Red}:7,{Blue}:3", "Y={Red}:3,{Blue}:7" }, .chart = "two-way",
    .marks = { 1 << 0, 1 << 3, LAB_A_GIVEN_B } },

  { "de-mere", N_ ("Games and bets"), N_ ("De Méré’s bet"),
    N_ ("Is it a good bet that a double six comes in 24 rolls of two dice?"),
    N_ ("Not quite. At even stakes it wins with the probability %s."), LAB_OBJECT_SPINNER,
    DOUBLE_SIX ":1," OTHER ":35", 24, "count:" DOUBLE_SIX, AT_LEAST, "1" },
  { "hearts", NULL, N_ ("A hand of five cards"),
    N_ ("How likely are exactly two hearts in a hand of five cards?"),
    N_ ("The probability is %s. One heart is more likely still."), LAB_OBJECT_SUITS, NULL, 5,
    "count:{Hearts}", EXACTLY, "2", TRUE },
  { "lottery", NULL, N_ ("Lottery: 6 of 49"),
    N_ ("You pick 6 numbers of 49, and 6 are drawn. How likely are exactly three right?"),
    N_ ("The probability is %s. Most tickets have one right or none."), LAB_OBJECT_BAG,
    MINE ":6," OTHER ":43", 6, "count:" MINE, EXACTLY, "3", TRUE },
  { "roulette", NULL, N_ ("Ten bets on red"),
    N_ ("At roulette, a bet on red wins 1 on 18 of the 37 numbers, and else loses 1. What do ten "
        "bets gain on average?"),
    N_ ("The expected gain is %s. Many players win, but in the long run the bank does."),
    LAB_OBJECT_SPINNER, "1:18,-1:19", 10, "total" },
  { "ruin", NULL, N_ ("The gambler’s ruin"),
    N_ ("You have 3 coins, and bet one at a time on a fair game until you have 10 or none. How "
        "likely are you to reach 10?"),
    N_ ("The probability is %s: your share of the 10 coins."), LAB_OBJECT_COIN, "1,-1", 0, "total",
    EXACTLY, "7", .until = "total:-3:7" },

  { "birthdays", N_ ("Surprises"), N_ ("The same birthday"),
    N_ ("Take all 365 days as equally likely. How likely is it that two of 23 people share a "
        "birthday?"),
    N_ ("It is more likely than not: %s. There are 253 pairs who could match."), LAB_OBJECT_RANGE,
    "1..365", 23, "kinds", AT_MOST, "22" },
  { "streak", NULL, N_ ("Streaks"),
    N_ ("How likely are five or more of the same side in a row, somewhere in 20 flips?"),
    N_ ("The probability is %s. Real chance has long streaks."), LAB_OBJECT_COIN, NULL, 20,
    "streak", AT_LEAST, "5" },
  { "hats", NULL, N_ ("Ten hats"),
    N_ ("Ten guests each take a hat at random. How likely is it that nobody gets their own?"),
    N_ ("The probability is %s, and more guests hardly change it."), LAB_OBJECT_RANGE, "1..10", 10,
    "place", EXACTLY, "0", TRUE },
  { "walk", NULL, N_ ("A random walk"),
    N_ ("A coin sends you one step forward or back, ten times. How likely are you to end where you "
        "began?"),
    N_ ("The probability is %s, although no other place is as likely."), LAB_OBJECT_COIN, "1,-1",
    10, "total", EXACTLY, "0" },

  { "six", N_ ("Waiting"), N_ ("Waiting for a six"),
    N_ ("How many rolls does a six take on average? Which number of rolls is the most likely?"),
    N_ ("The expected value is %s, but the most likely number is 1."), LAB_OBJECT_DIE, NULL, 0,
    "draws", .until = "got:6" },
  { "donors", NULL, N_ ("Finding a donor"),
    N_ ("Say that two donors in five have blood type A. How likely is it that finding one takes "
        "four donors or more?"),
    N_ ("The first three must all have another type, which has the probability %s."),
    LAB_OBJECT_SPINNER, TYPE_A ":2," OTHER ":3", 0, "draws", AT_LEAST, "4",
    .until = "got:" TYPE_A },
  { "collector", NULL, N_ ("Collect all six"),
    N_ ("How many rolls does it take on average until every face has come?"),
    N_ ("The expected value is %s. The last face alone takes 6 on average."), LAB_OBJECT_DIE, NULL,
    0, "draws", .until = "all" },
  { "pattern", NULL, N_ ("Waiting for a pattern"),
    N_ ("How many flips does it take on average until heads, tails, heads?"),
    N_ ("The expected value is %s. Heads, heads, tails takes only 8."), LAB_OBJECT_COIN, NULL, 0,
    "draws", .until = "pattern:{Heads},{Tails},{Heads}" },

  { "galton", N_ ("Samples and the bell curve"), N_ ("The Galton board"),
    N_ ("A ball bounces left or right 12 times. How likely is it to land in the very middle?"),
    N_ ("The probability is %s. All the places together form a bell."), LAB_OBJECT_COIN,
    LEFT "," RIGHT, 12, "count:" RIGHT, EXACTLY, "6" },
  { "ten-dice", NULL, N_ ("The mean of ten dice"),
    N_ ("One die shows 4 or more half of the time. How often is the mean of ten dice 4 or more?"),
    N_ ("Only with the probability %s. Means gather around 3.5."), LAB_OBJECT_DIE, NULL, 10, "mean",
    AT_LEAST, "4" },
  { "small-samples", NULL, N_ ("Samples of 2"),
    N_ ("This bag is skewed, and has the mean 2.2. How often is the mean of 2 draws 3 or more?"),
    N_ ("The probability is %s. The means of such small samples are still skewed."), LAB_OBJECT_BAG,
    SKEWED, 2, "mean", AT_LEAST, "3" },
  { "large-samples", NULL, N_ ("Samples of 40"),
    N_ ("This bag is skewed, and has the mean 2.2. How often is the mean of 40 draws 3 or more?"),
    N_ ("The probability is %s. The means now lie close together, nearly in a bell."),
    LAB_OBJECT_BAG, SKEWED, 40, "mean", AT_LEAST, "3" },
  { "tanks", NULL, N_ ("Serial numbers"),
    N_ ("You see 5 of 50 tanks, which are numbered from 1. What is the highest number that you "
        "see, on average?"),
    N_ ("The expected value is %s, so the highest number tends to underestimate how many there "
        "are."),
    LAB_OBJECT_RANGE, "1..50", 5, "highest", .keeps_out = TRUE },

  { "suspicious", N_ ("Could it be chance?"), N_ ("15 heads in 20"),
    N_ ("A coin shows 15 heads in 20 flips. How often does a fair coin give that many or more?"),
    N_ ("With the probability %s. That is rare enough to doubt the coin, but no proof."),
    LAB_OBJECT_COIN, NULL, 20, "count:{Heads}", AT_LEAST, "15" },
  { "tea", NULL, N_ ("The lady tasting tea"),
    N_ ("Four of eight cups had the milk poured first. How likely is it to pick just those four by "
        "guessing?"),
    N_ ("One of 70 choices is right, which is %s."), LAB_OBJECT_BAG, MILK ":4," TEA ":4", 4,
    "count:" MILK, EXACTLY, "4", TRUE },
  { "shuffle", NULL, N_ ("Shuffle two groups"),
    N_ ("One group scored 6, 7, 8, 9 and 9, and the other 4, 5, 5, 6 and 7. Deal the ten scores at "
        "random. How often does the first group get its total of 39 or more?"),
    N_ ("With the probability %s. Chance alone would seldom give the first group such a lead."),
    LAB_OBJECT_BAG, "4,5:2,6:2,7:2,8,9:2", 5, "total", AT_LEAST, "39", TRUE },
  { NULL },
};
