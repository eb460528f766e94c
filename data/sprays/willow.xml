<!-- Weeping willow: long golden strands with narrow leaves. Hang the cards with a large droop. -->
<spray length="1.5" aspect="0.3" resolution="704" twig_color="#857636" sway="0.005" shade="0.35">
  <leaf outline="lanceolate" length="0.105" width="0.18" veins="0" stalk="0.05" color="#627f35" vein_color="#879c52"
        color_variation="0.3" translucency="0.8"/>
  <twig length="0.94" thickness="0.005" wander="2.5">
    <scatter spacing="0.017" start="0.04" angle="30" angle_variation="15" around="0.35" tumble="40" gap="0.1"
             young="0.15"/>
  </twig>
  <twig position="0 0.02 0" rotation="0 0 -17" length="0.8" bend="22" thickness="0.004" wander="2.5">
    <scatter spacing="0.017" start="0.2" angle="30" angle_variation="15" around="0.35" tumble="40" gap="0.1"/>
  </twig>
  <twig position="0 0.02 0" rotation="0 0 21" length="0.62" bend="-26" thickness="0.004" wander="2.5">
    <scatter spacing="0.017" start="0.2" angle="30" angle_variation="15" around="0.35" tumble="40" gap="0.1"/>
  </twig>
</spray>
