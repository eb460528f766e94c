<!-- Single leaves of English ivy: dark, with pale veins. The plant grows their stalks. -->
<spray length="0.1" resolution="192" sprites="6" frames="1">
  <leaf outline="ivy" length="0.068" width="0.66" point="0.95" stalk="0.44" veins="3" color="#294620" vein_color="#70895a"
        stalk_color="#5c5434" color_variation="0.45" translucency="0.3"/>
  <place curl="26" fold="4"/>
</spray>
