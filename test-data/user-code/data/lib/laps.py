from pig_util import outputSchema
import units

@outputSchema("t:(doubled:int, note:chararray)")
def doubled(team, secs):
    return units.per_lap(secs), team[::-1]

@outputSchema("b:{(word:chararray)}")
def letters(team):
    return list(team[:2])

@outputSchema("m:map[]")
def facts(team, secs):
    return {"team": team, "fast": "yes" if secs < 50 else "no"}
