-- A war horse's armour, cloth and harness, cut to fit `parts.horse`.

local S = require "parts.shapes"
local horse = require "parts.horse"
local tracks = require "parts.tracks"

local barding = {}

---The head in its bridle, under a keeled face plate.
function barding.head()
    local plate = S.extrude(S.symmetric {
        { 0, -0.315 }, { 0.02, -0.29 }, { 0.036, -0.25 }, { 0.046, -0.16 }, { 0.042, -0.11 },
        { 0.056, -0.055 }, { 0.03, -0.015 }, { 0, -0.005 },
    }, 0.12):at(0, 0, 0.09)
    local straps = S.union {
        S.band(-0.245, -0.225),
        S.box(0.3, 0.26, 0.016):turn(-7):at(0, -0.11, -0.014),
    }
    local keel = S.tube({
        { 0, -0.02, 0.066, 0.008 }, { 0, -0.1, 0.085, 0.011 }, { 0, -0.29, 0.071, 0.006 },
    }, 2)
    local boss = S.lathe { { 0, 0 }, { 0.024, 0 }, { 0.024, 0.01 }, { 0.011, 0.014 }, { 0, 0.024 } }
    local bosses = boss:turn(0, 0, -90):at(0.042, -0.256, -0.018)
        :add(boss:turn(0, 0, -90):at(0.064, -0.035, -0.02))
    return horse.onHead(S.union {
        horse.head():emboss(straps, 0.005):emboss(plate:metal(), 0.008),
        S.union { keel, bosses:mirror() }:metal(),
        horse.ears(),
    })
end

---The neck, with lapped plates down its crest and the mane standing through them.
function barding.neck()
    local bare = horse.neck()
    local plates = bare:grow(0.004):lames { size = 0.07, depth = 0.012 }
    local scallops = S.cylinder(0.04, -0.2, 0.2):turn(0, 0, 90):at(0, 0.03, -0.02):row(8, { 0, 0.07, 0.002 })
    local crinet = plates:clip(S.half({ 0, 0, -0.02 }, { 0, 0, 1 }):add(scallops))
    local gullet = S.limb({ 0.075, 0, 0.14 }, { 0.04, 0.5, 0.075 }, 0.02, 0.012):mirror()
    return horse.onNeck(S.union { bare:carve(gullet, 0.02), crinet, horse.mane():metal() })
end

---A keeled plate round the breast, arched over the forelegs, with a boss on each shoulder.
function barding.peytral()
    local bell = S.loft {
        { 0.44, 0.165, 0.18, square = -0.1 },
        { 0.53, 0.168, 0.19, square = -0.1 },
        { 0.63, 0.162, 0.192, square = -0.05 },
        { 0.76, 0.125, 0.155 },
    }
    local arches = S.limb({ 0.115, 0.46, 0.02 }, { 0.115, 0.46, 0.3 }, 0.1):mirror()
    local neckline = S.half({ 0, 0.705, 0.1 }, { 0, -1, -0.3 })
    local away = S.union { arches, neckline, S.band(0, 0.47) }
    local boss = S.lathe {
        { 0, -0.02 }, { 0.044, -0.02 }, { 0.044, 0.008 }, { 0.034, 0.01 }, { 0.026, 0.024 }, { 0, 0.036 },
    }
    return S.union {
        bell:emboss(away:grow(0.02):metal(), 0.006):carve(away):cut({ 0, 0, -0.08 }, { 0, 0, -1 }),
        boss:flutes { count = 10, depth = 0.005 }:turn(88):at(0, 0.6, 0.186):metal(),
        boss:scale(0.7):turn(80, 72, 0):at(0.148, 0.64, 0.05):mirror():metal(),
    }:at(0, 0, 0.17):bone("barrel")
end

---Heavy cloth over the quarters, with a gilt hem.
function barding.caparison()
    local bell = S.loft {
        { 0.35, 0.212, 0.205, square = 0.3 }, { 0.5, 0.195, 0.19, square = 0.3 },
        { 0.62, 0.172, 0.172, square = 0.25 },
        { 0.7, 0.135, 0.145 }, { 0.742, 0.07, 0.09 }, { 0.752, 0.01, 0.02 },
    }
    local cloth = bell:folds { count = 15, depth = 0.017, from = 0.64, to = 0.44 }
    local straps = S.box(0.028, 0.2, 0.5):at(0, 0.75, 0):add(S.band(0.655, 0.677)):metal()
    local pendants = S.box(0.046, 0.046, 0.014, 0.004):turn(-14, 0, 45):at(0, 0.622, 0.182):ring(8):metal()
    local dags = S.box(0.064, 0.064, 0.2):turn(0, 0, 45):at(0, 0.36, 0.2):ring(15)
        :add(S.band(0, 0.365)):add(S.box(1, 0.5, 0.3):at(0, 0.42, 0.26))
    return cloth:emboss(dags:grow(0.022):metal(), 0.004):emboss(straps, 0.006):add(pendants:turn(0, 22.5, 0))
        :carve(dags:add(S.ball(0.165, 0.08, 0.16):at(0, 0.37, 0))):at(0, 0, -0.195)
        :skin { { "barrel", { 0, 0.72, -0.17 } }, { "croup", { 0, 0.42, -0.25 } } }
end

---A war saddle, high before and behind, on its cloth.
function barding.saddle()
    local flap = S.box(0.6, 0.5, 0.25, 0.05):at(0, 0.72, 0)
    local border = S.box(1, 2, 1):carve(S.box(2, 0.5, 0.21, 0.04):at(0, 0.73, 0)):metal()
    local blanket = S.limb({ 0, 0.575, -0.2 }, { 0, 0.575, 0.2 }, 0.16):emboss(border, 0.004):clip(flap)
    local arch = S.symmetric(S.curve({
        { 0, -0.04 }, { 0.11, -0.05 }, { 0.1, 0.04 }, { 0.06, 0.085 }, { 0, 0.1 },
    }, 3))
    local function bow(size)
        local rim = S.box(1, 1, 1):carve(S.extrude(arch, 2):scale(0.8)):metal()
        return S.extrude(arch, 0.024, 0.005):emboss(rim, 0.004):scale(size)
    end
    return S.union { blanket, bow(0.92):turn(-8):at(0, 0.755, -0.128), bow(0.75):turn(14):at(0, 0.75, 0.065) }
        :bone("barrel")
end

local bit, pommel = { 0, 0.851, 0.586 }, { 0, 0.8, 0.07 }

barding.reinBone = { name = "reins", parent = "skull", at = bit }

---They run straight back from the bit, until `reinKey` aims them.
function barding.reins()
    local strap = S.tube {
        { 0.062, 0, 0, 0.008 }, { 0.092, -0.04, -0.12, 0.008 }, { 0.122, -0.05, -0.26, 0.008 },
        { 0.112, -0.025, -0.38, 0.008 }, { 0.06, 0, -0.45, 0.008 },
    }
    return strap:add(strap:at(0, -0.012, 0), 0.004):mirror():at(bit):bone("reins")
end

---Keeps the reins between the bit and the saddle.
---@param pose Pose with the turns of the neck, crest and skull
function barding.reinKey(pose)
    local point = bit
    for _, bone in ipairs { "skull", "crest", "neck" } do
        local joint = horse.bone(bone).at
        point = tracks.sum(joint, tracks.turned(tracks.sum(point, joint, -1), pose[bone].turn))
    end
    return { on = "barrel", at = point, aim = tracks.sum(point, pommel, -1), up = { 0, 1, 0 } }
end

return barding
