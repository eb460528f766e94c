<!-- Norway spruce: small, thin, coppery-grey scales. -->
<bark pattern="plated" seed="2" count="24" stretch="1.3" furrow_width="0.26" depth="0.005" color="#6f645b"
      second_color="#6b4f3e" dark_color="#392c24" lichen="0.15"/>
