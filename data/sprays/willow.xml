<!-- Weeping willow: long golden strands with narrow leaves. Hang the cards with a large droop. -->
<spray length="1.5" aspect="0.3" resolution="704" twig_color="#857636" sway="0.005" shade="0.35">
  <leaf outline="lanceolate" length="0.11" width="0.15" veins="0" stalk="0.05" color="#627f35" vein_color="#93a55c"
        color_variation="0.3" translucency="0.8"/>
  <twig length="0.93" thickness="0.005" wander="2.5">
    <shoots spacing="0.11" start="0.02" end="0.42" angle="17" length="0.8" length_curve="0:1 1:0.6" bend="24"
            variation="0.35"/>
    <scatter spacing="0.024" start="0.05" angle="27" angle_variation="14" around="0.35" tumble="40" gap="0.12"
             young="0.15"/>
  </twig>
</spray>
