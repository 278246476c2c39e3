-- An archer's hood, jerkin, quiver and boots, for a humanoid of size 1.

local S = require "parts.shapes"
local armour = require "parts.armour"
local faces = require "parts.faces"
local longbow = require "parts.longbow"

local forester = {}

---A deep, peaked hood with a tail, and a masked face far back in it.
function forester.head()
    local cowl = S.loft {
        { -0.04, 0.07, 0.075 }, { 0.01, 0.094, 0.102 }, { 0.08, 0.096, 0.116, z = 0.002 },
        { 0.14, 0.074, 0.11, z = 0.004, square = -0.15 }, { 0.18, 0.044, 0.074, z = -0.008, square = -0.2 },
        { 0.205, 0.012, 0.022, z = -0.03 },
    }
    local tail = S.tube {
        { 0, 0.135, -0.04, 0.06 }, { 0, 0.14, -0.1, 0.036 }, { 0, 0.11, -0.145, 0.018 },
        { 0, 0.07, -0.165, 0.004 },
    }
    local arch = S.extrude(S.symmetric(S.curve({
        { 0, -0.018 }, { 0.045, 0.008 }, { 0.066, 0.06 }, { 0.048, 0.115 }, { 0, 0.146 },
    }, 3)), 0.2):at(0, 0, 0.125)
    local cloth = cowl:add(tail, 0.02):turn(62):folds { count = 11, depth = 0.004, wander = 0.3 }:turn(-62)
    local hood = cloth:emboss(arch:grow(0.013):metal(), 0.006):carve(arch)
    local scarf = S.loft {
        { -0.025, 0.05, 0.05, z = 0.03, square = -0.5 }, { 0.03, 0.066, 0.066, z = 0.022, square = -0.4 },
        { 0.06, 0.066, 0.07, z = 0.022, square = -0.5 },
    }:lames { size = 0.024, depth = 0.004 }
    local face = faces.man { flesh = 0.1, nose = 0.9, brow = 0.007 }:scale(0.96):at(0, 0.002, 0.002)
    return S.union { hood, face, scarf }
end

---For `chest`: the hood's dagged cape.
function forester.cape()
    local bell = S.loft {
        { 0.08, 0.236, 0.142, square = 0.25 }, { 0.17, 0.238, 0.134, square = 0.25 },
        { 0.235, 0.2, 0.11, square = 0.1 }, { 0.275, 0.11, 0.08 }, { 0.3, 0.06, 0.06 },
    }
    local dags = S.box(0.07, 0.07, 0.3):turn(0, 0, 45):scale(1, 1.25, 1):at(0, 0.095, 0.2):ring(14)
        :add(S.band(0, 0.1)):scale(1.3, 1, 1)
    return bell:folds { count = 14, depth = 0.008, from = 0.28, to = 0.16, wander = 0.3 }
        :emboss(dags:grow(0.013):metal(), 0.004):carve(dags):skin {
            { "chest", { 0, 0.2, 0.1 } }, { "chest", { 0, 0.2, -0.1 } }, { "chest", { 0.08, 0.28, 0 } },
            { "chest", { -0.08, 0.28, 0 } },
            { "shoulder.L", { 0.23, 0.18, 0 } }, { "shoulder.R", { -0.23, 0.18, 0 } },
        }
end

---For `chest`: laced up the front, under the strap of the quiver.
function forester.jerkin()
    local trunk = S.loft {
        { -0.06, 0.1, 0.08 }, { 0.02, 0.112, 0.088, square = 0.2 }, { 0.13, 0.146, 0.108, square = 0.3 },
        { 0.22, 0.14, 0.09, square = 0.3 },
    }
    local strap = S.box(0.04, 0.6, 0.5):turn(0, 0, 42):at(0, 0.085, 0)
    local lace = S.box(0.04, 0.008, 0.1):turn(0, 0, 30):at(0.004, -0.01, 0.1):mirror():row(5, { 0, 0.028, 0 })
    return trunk:emboss(lace:metal(), 0.005):emboss(strap, 0.01)
end

---For `chest`: it hangs behind, with the arrows over the right shoulder.
function forester.quiver()
    local case = S.lathe {
        { 0, -0.2 }, { 0.03, -0.195 }, { 0.044, -0.16 }, { 0.056, 0.13 }, { 0.064, 0.15 }, { 0.05, 0.15 },
        { 0.048, 0.12 }, { 0, 0.12 },
    }
    local lozenge = S.extrude(S.symmetric { { 0, -0.06 }, { 0.024, 0 }, { 0, 0.06 } }, 0.3):at(0, -0.01, 0)
    local list = {
        case:emboss(S.union { S.band(0.105, 0.16), S.band(-0.21, -0.14), lozenge }:metal(), 0.005),
    }
    for i = 0, 3 do
        local shaft = S.cylinder(0.008, -0.2, 0):add(longbow.flights():scale(0.85):turn(180))
        list[#list + 1] = shaft:at(0, 0.2 + i % 2 * 0.03, 0):turn(9):at(0, 0.1, 0.016):turn(0, 30 + i * 90)
    end
    return S.union(list):turn(0, 0, 22):at(-0.01, 0.09, -0.175)
end

---For `hips`: the skirts of the jerkin, belted, with a pouch and a knife.
function forester.skirts()
    local bell = S.loft {
        { -0.2, 0.19, 0.145, square = 0.25 }, { -0.06, 0.16, 0.122, square = 0.25 },
        { 0.06, 0.112, 0.09, square = 0.2 },
    }
    local dags = S.box(0.066, 0.066, 0.2):turn(0, 0, 45):scale(1, 1.3, 1):at(0, -0.195, 0.17):ring(12)
        :add(S.band(-0.3, -0.19))
    local cloth = bell:folds { count = 12, depth = 0.011, from = 0.06, to = -0.08, wander = 0.3 }
        :emboss(dags:grow(0.013):metal(), 0.004):carve(dags):skin {
            { "hips", { 0, 0.02, 0.08 } }, { "hips", { 0, -0.04, -0.1 } }, { "hips", { 0.1, 0.04, 0 } },
            { "hips", { -0.1, 0.04, 0 } },
            { "thigh.L", { 0.1, -0.15, 0.04 } }, { "thigh.R", { -0.1, -0.15, 0.04 } },
        }
    local belt = S.loft { { 0.035, 0.134, 0.108, square = 0.2 }, { 0.075, 0.122, 0.1, square = 0.2 } }
    local buckle = S.torus(0.022, 0.008):turn(90):at(0, 0.054, 0.108):metal()
    local pouch = S.box(0.075, 0.08, 0.044, 0.018):emboss(S.band(0, 0.1), 0.005)
        :add(S.ball(0.009):at(0, 0, 0.028):metal()):turn(-14, -50):at(-0.112, -0.005, 0.09)
    local knife = S.union {
        S.limb({ 0, 0, 0 }, { 0, -0.14, 0 }, 0.018, 0.007), S.limb({ 0, 0, 0 }, { 0, 0.06, 0 }, 0.01, 0.012),
        S.box(0.06, 0.013, 0.024, 0.004):metal(), S.ball(0.016):at(0, 0.068, 0):metal(),
    }:turn(-22, 0, -28):turn(0, 40):at(0.1, 0.02, 0.1)
    return S.union { cloth, belt, buckle, pouch, knife }
end

function forester.sleeve()
    return S.limb({ 0, -0.02, 0 }, { 0, -0.175, 0 }, 0.05, 0.04)
        :add(S.ball(0.054, 0.07, 0.056):at(0, -0.1, 0), 0.01)
        :folds { count = 7, depth = 0.003 }
end

function forester.bracer()
    local leather = S.lathe { { 0, -0.16 }, { 0.032, -0.16 }, { 0.047, -0.05 }, { 0, -0.05 } }
    return S.union {
        S.limb({ 0, 0, 0 }, { 0, -0.06, 0 }, 0.042, 0.04),
        leather:emboss(S.band(-0.07, -0.045):add(S.band(-0.145, -0.13)):metal(), 0.004),
        armour.rivets(6, 0.04, -0.1),
    }
end

function forester.hose()
    return S.loft {
        { -0.25, 0.044, 0.047 }, { -0.16, 0.058, 0.065, z = 0.004 },
        { -0.06, 0.064, 0.07 }, { 0, 0.045, 0.05 },
    }
end

---For `shin`: a tall boot, turned down at the top and cross-gartered.
function forester.bootleg()
    local leg = S.loft {
        { -0.25, 0.04, 0.046 }, { -0.2, 0.036, 0.042 },
        { -0.1, 0.051, 0.059, z = -0.007 }, { 0, 0.045, 0.048 },
    }
    local garter = S.box(0.3, 0.013, 0.3):turn(0, 0, 28):at(0, -0.16, 0)
    local cuff = S.lathe { { 0, -0.085 }, { 0.068, -0.095 }, { 0.058, -0.025 }, { 0, -0.025 } }
    return S.union {
        leg:emboss(S.union { garter, garter:flip(), S.band(-0.225, -0.21) }:metal(), 0.004), S.ball(0.049),
        cuff:folds { count = 6, depth = 0.004 }:at(0, 0, -0.003),
    }
end

function forester.shoe()
    return S.union({
        S.limb({ 0, -0.035, -0.012 }, { 0, 0, 0 }, 0.042, 0.038),
        S.limb({ 0, -0.035, 0.01 }, { 0, -0.048, 0.085 }, 0.04, 0.036),
        S.limb({ 0, -0.05, 0.09 }, { 0, -0.05, 0.155 }, 0.03, 0.007),
    }, 0.012):emboss(S.band(-0.1, -0.054), 0.004):cut({ 0, -0.065, 0 }, { 0, -1, 0 })
end

return forester
