-- Gloved hands for a humanoid: one that grips, and one whose fingers open to cast a spell.

local S = require "parts.shapes"

local hands = {}

local knuckle, joint = { 0.012, -0.087, 0 }, { -0.019, -0.087, 0 }
local fingers = { { 0.03, 1 }, { 0.01, 1.03 }, { -0.01, 1.01 }, { -0.029, 0.96 } }

---@class Glove
---@field side "L"|"R" the hand that opens
---@field opening integer how many fingers do, from the first
---@field finger number the radius of a finger
---@field tip number the radius of its end
---@field ornament Shape on the back of the left hand

---@param figure Figure
---@param side "L"|"R"
---@return table[] bones
function hands.bones(figure, side)
    local function at(offset)
        return figure:point("hand." .. side, { side == "L" and offset[1] or -offset[1], offset[2], 0 })
    end
    return {
        { name = "fingers." .. side, parent = "hand." .. side, at = at(knuckle) },
        { name = "tips." .. side, parent = "fingers." .. side, at = at(joint) },
    }
end

---@param pose Pose
---@param side "L"|"R"
---@param open number 0 for a fist, 1 for straight fingers
function hands.open(pose, side, open)
    local sign = side == "L" and 1 or -1
    pose["fingers." .. side] = { turn = { 0, 0, 92 * open * sign } }
    pose["tips." .. side] = { turn = { 0, 0, 62 * open * sign } }
end

local function phalanges(glove, index)
    local z, reach = table.unpack(fingers[index])
    local y, radius = knuckle[2] * reach, glove.finger
    return S.limb({ 0.017, -0.056, z * 0.95 }, { knuckle[1], y, z }, radius * 1.15, radius),
        S.limb({ knuckle[1], y, z }, { joint[1], y, z * 1.12 }, radius, radius * 0.92),
        S.limb({ joint[1], y, z * 1.12 }, { -0.032, y + 0.031, z * 1.25 }, radius * 0.92, glove.tip)
end

---@param figure Figure
---@param glove Glove
---@return table[] parts
function hands.parts(figure, glove)
    local palm = S.loft {
        { -0.064, 0.014, 0.04, x = 0.014, square = 0.7 },
        { -0.03, 0.022, 0.037, x = 0.006, square = 0.5 },
        { 0, 0.019, 0.023 },
    }
    local thumb = S.tube({
        { -0.006, -0.018, 0.018, 0.016 }, { -0.024, -0.038, 0.038, glove.finger * 1.15 },
        { -0.028, -0.066, 0.047, glove.finger * 0.9 },
    }, 1)
    local hand = palm:add(thumb, 0.008):add(S.ball(0.023), 0.006)
    local parts = {}
    local function add(side, bone, list)
        local shape = side == "L" and S.union(list) or S.union(list):flip()
        parts[#parts + 1] = figure:part("hand." .. side, shape:bone(bone .. "." .. side), {
            cell = 0.003, whole = true,
        })
    end
    for _, side in ipairs { "L", "R" } do
        local fixed, middles, tips = { hand, glove.ornament }, {}, {}
        for index = 1, #fingers do
            local root, middle, tip = phalanges(glove, index)
            local opens = side == glove.side and index <= glove.opening
            table.insert(fixed, root)
            table.insert(opens and middles or fixed, middle)
            table.insert(opens and tips or fixed, tip)
        end
        add(side, "hand", fixed)
        if side == glove.side then
            add(side, "fingers", middles)
            add(side, "tips", tips)
        end
    end
    return parts
end

return hands
