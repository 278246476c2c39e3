#include "sculptor/skeleton.hpp"

#include <algorithm>

#include "sculptor/values.hpp"

namespace wc::sculptor {

using script::Node;

int Skeleton::find(const std::string& name, const Node& place) const {
    const auto found = std::ranges::find(joints, name, &Joint::name);
    if (found == joints.end()) place.fail("there is no bone '" + name + "'");
    return static_cast<int>(found - joints.begin());
}

std::vector<scene::Bone> Skeleton::bones() const {
    std::vector<scene::Bone> result;
    for (const Joint& joint : joints) {
        const vec3 origin = joint.parent < 0 ? vec3{0.0F} : joints[joint.parent].at;
        result.push_back({joint.name, joint.parent, {joint.at - origin}});
    }
    return result;
}

namespace {

void pairSides(std::vector<Joint>& joints) {
    for (std::size_t i = 0; i < joints.size(); ++i) {
        std::string other = joints[i].name;
        if (other.ends_with(".L") || other.ends_with(".R")) {
            other.back() = other.back() == 'L' ? 'R' : 'L';
        }
        const auto twin = std::ranges::find(joints, other, &Joint::name);
        joints[i].twin = static_cast<int>(twin == joints.end() ? i : twin - joints.begin());
    }
}

bool endsLimb(const Joint& end, const std::vector<Joint>& joints) {
    if (end.parent < 0 || joints[end.parent].parent < 0) return false;
    const Joint& middle = joints[end.parent];
    return end.at != middle.at && middle.at != joints[middle.parent].at;
}

}  // namespace

Skeleton readSkeleton(const Node& list) {
    if (list.items().empty() || list.items().size() > scene::kMaxBones) {
        list.fail("a statue has 1 to " + std::to_string(scene::kMaxBones) + " bones");
    }
    Skeleton skeleton;
    for (const Node& node : list.items()) {
        node.allowOnly({"name", "parent", "at", "handle", "pole", "hinge", "follows"});
        Joint joint;
        joint.name = node["name"].string();
        if (std::ranges::count(skeleton.joints, joint.name, &Joint::name) > 0) {
            node.fail("there is already a bone '" + joint.name + "'");
        }
        if (const Node* parent = node.find("parent")) joint.parent = skeleton.find(*parent);
        if (const Node* leader = node.find("follows")) joint.follows = skeleton.find(*leader);
        joint.at = readVector(node["at"]);
        joint.handle = readVector(node, "handle", joint.at);
        if (const Node* pole = node.find("pole")) {
            joint.pole = readDirection(*pole);
            joint.hinge = readVector(node, "hinge", *joint.pole);
            if (!endsLimb(joint, skeleton.joints)) {
                node.fail("a bone with a pole needs a parent and a grandparent, set apart");
            }
        }
        skeleton.joints.push_back(joint);
    }
    pairSides(skeleton.joints);
    return skeleton;
}

scene::Marker readMarker(const Node& node, const Skeleton& skeleton) {
    if (node.items().size() != 2) node.fail("expected { \"bone\", { x, y, z } }");
    return {skeleton.find(node.items()[0]), readVector(node.items()[1])};
}

}  // namespace wc::sculptor
