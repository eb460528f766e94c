<!-- Weeping willow: long golden strands with narrow leaves. Hang the cards with a large droop. -->
<spray length="1.5" aspect="0.3" resolution="704" twig_color="#857636" sway="0.005" shade="0.35">
  <leaf outline="lanceolate" length="0.105" width="0.16" veins="0" stalk="0.05" color="#627f35" vein_color="#879c52"
        color_variation="0.3" translucency="0.8"/>
  <twig length="0.92" thickness="0.005" wander="2.5">
    <shoots opposite="true" spacing="0.2" start="0.01" end="0.16" angle="20" length="0.72" length_curve="1" bend="26"/>
    <scatter spacing="0.021" start="0.06" angle="27" angle_variation="15" around="0.35" tumble="40" gap="0.1"
             young="0.15"/>
  </twig>
  <twig position="0 0.02 0" rotation="0 0 -9" length="0.86" bend="10" thickness="0.004" wander="2.5">
    <scatter spacing="0.021" start="0.2" angle="27" angle_variation="15" around="0.35" tumble="40" gap="0.1"/>
  </twig>
  <twig position="0 0.02 0" rotation="0 0 10" length="0.8" bend="-11" thickness="0.004" wander="2.5">
    <scatter spacing="0.021" start="0.2" angle="27" angle_variation="15" around="0.35" tumble="40" gap="0.1"/>
  </twig>
</spray>
